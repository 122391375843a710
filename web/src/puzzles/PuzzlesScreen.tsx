export const PuzzlesScreen = () => null;
