export const LessonScreen = () => null;
