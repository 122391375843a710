export const AnalysisScreen = () => null;
