import type { InputError } from "../errors.ts";
import type { Color } from "../rules/rules.ts";

const color = { black: "Black", white: "White" };

export const en = {
  locale: "en",
  languageName: "English",
  tagline: "Five in a row",
  color,
  close: "Close",
  done: "Done",
  retry: "Try again",
  startFailed: (cause: string) => `Narabe could not start: ${cause}`,

  menu: {
    title: "Choose a mode",
    rules: "Black moves first. Five or more stones in a row win.",
    resume: "Back to your game",
    replaces: "A new game replaces the one in progress.",
    ai: "Play the AI",
    aiAbout: "Eight levels, from a gentle first opponent to full strength.",
    friend: "Two players",
    friendAbout: "Take turns with a friend on this device.",
    watch: "AI vs AI",
    watchAbout: "Watch two engines play. Pause and step at will.",
    yourColor: "Your stones",
    level: "Level",
    levelOf: (side: Color) => `${color[side]}’s level`,
  },

  strength: {
    levels: {
      1: "Beginner",
      2: "Novice",
      3: "Casual",
      4: "Steady",
      5: "Club",
      6: "Expert",
      7: "Master",
      8: "Full strength",
    },
    custom: "Custom",
    thinkTimeMs: "Seconds",
    maxDepth: "Depth limit",
    sight: "Sight",
    about: "Sight is how many points from the stones it looks.",
    range: (least: number, most: number) => `Enter a whole number from ${least} to ${most}.`,
    timeRange: (least: number, most: number) => `Enter ${least} to ${most} seconds.`,
  },

  player: { you: "You", human: "Human", ai: "AI", change: "Change level" },

  status: {
    menu: "Choose a mode to begin",
    yourTurn: (side: Color) => `Your turn (${color[side]})`,
    turn: (side: Color) => `${color[side]}’s turn`,
    thinking: (side: Color) => `AI is thinking (${color[side]})…`,
    paused: (side: Color) => `Paused: ${color[side]}’s turn`,
    waiting: (side: Color) => `${color[side]}’s turn: waiting for the AI`,
    five: (winner: Color) => `${color[winner]} wins with five in a row`,
    resignation: (winner: Color) => `${color[winner]} wins by resignation`,
    draw: "Draw: the board is full",
    replay: (ply: number, plies: number) => `Replay: move ${ply} of ${plies}`,
    youWon: "You won. Well played!",
    aim: (point: string) => `Tap ${point} again to play it`,
    hinting: "Looking for a hint…",
    hint: (point: string, score: string) => `Hint: ${point} (${score})`,
    lastMove: (ply: number, side: Color, point: string) => `Move ${ply}: ${color[side]} ${point}`,
    emptyBoard: "The board is empty",
    progress: (depth: number, move: string, score: string) => `Depth ${depth} · ${move} · ${score}`,
  },

  board: {
    label: "Board",
    help: "Arrow keys move between points. Enter or Space plays a stone.",
    empty: (point: string) => `${point}, empty`,
    stone: (point: string, side: Color, ply: number) => `${point}, ${color[side]}, move ${ply}`,
    winning: ", winning line",
  },

  action: {
    label: "Game controls",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    resign: "Resign",
    rematch: "Rematch",
    rematchAbout: "Rematch with the colours swapped",
    newGame: "New game",
    pause: "Pause",
    resume: "Resume",
    step: "Step",
    replay: "Replay",
    share: "Copy link",
  },

  replay: {
    first: "Start",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    slider: "Move shown",
    exit: "Exit replay",
    moves: "Moves",
    noMoves: "No moves yet.",
  },

  heatmap: {
    title: "Heatmap",
    grade: { strong: "Strong", fair: "Fair", weak: "Weak" },
    chosen: "AI’s choice",
    thinking: "Candidates so far",
    hint: "Your candidates",
    played: (point: string) => `${point} and its alternatives`,
    none: "The AI’s candidate moves appear here and on the board.",
    expected: "Expected line",
  },

  score: {
    winsIn: (moves: number) => `wins in ${moves}`,
    losesIn: (moves: number) => `loses in ${moves}`,
    shortWin: (moves: number) => `W${moves}`,
    shortLoss: (moves: number) => `L${moves}`,
  },

  search: {
    title: "Search",
    none: "Each AI move adds a row here.",
    column: {
      number: "#",
      side: "Side",
      source: "Source",
      move: "Move",
      depth: "Depth",
      nodes: "Nodes",
      nps: "NPS",
      time: "Time",
      score: "Score",
    },
    source: { five: "five", block: "block", vcf: "VCF", search: "search", none: "none" },
    summary: "Summary",
    statistic: { total: "Total", mean: "Mean", least: "Least", most: "Most" },
    show: (point: string) => `Show ${point} on the board`,
    milliseconds: (amount: string) => `${amount} ms`,
    seconds: (amount: string) => `${amount} s`,
  },

  settings: {
    title: "Settings",
    language: "Language",
    auto: "Auto",
    theme: "Theme",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
    confirmMoves: "Confirm a move with a second tap",
    confirmChoices: { touch: "On touch", always: "Always", never: "Never" },
    numbers: "Numbered stones",
    workers: "Search Workers",
    workersAbout: "At full strength, they search together. Auto suits their number to this device.",
    keys: "Keyboard",
    step: "Step back or forward",
    play: "Move over the board, and play",
  },

  link: {
    copied: "The link to this game is on the clipboard.",
    copyByHand: "Copy this link to share the game:",
    askTitle: "Open the shared game?",
    askBody: (plies: number) => `It replaces your game in progress, which is at move ${plies}.`,
    keep: "Keep my game",
    open: "Open shared game",
    damaged: (cause: string) => `This link cannot be opened: ${cause}.`,
  },

  storage: {
    game: (cause: string) => `The saved game could not be read: ${cause}.`,
    settings: (cause: string) => `The saved settings could not be read: ${cause}.`,
    keptAs: (key: string) => ` A copy is kept in this browser’s storage as “${key}”.`,
    unavailable:
      "This browser’s storage is blocked or full, so a reload will lose the game. Copy its link to keep it.",
  },

  engine: {
    load: "The AI could not be loaded. Check your connection.",
    search: "The AI stopped with an error.",
  },

  update: { ready: "A new version is ready. Your game is kept.", apply: "Update" },

  fault: ({ fault, text, moveNumber }: InputError): string =>
    ({
      notJson: "it is not valid JSON",
      badField: `“${text}” is missing or wrong`,
      unknownVersion: `it has format version ${text}, which this page does not know`,
      unknownRule: `the rule “${text}” is unknown`,
      badSize: `no board has the size ${text}`,
      notAPoint: `move ${moveNumber} (“${text}”) is not a point like h8`,
      offBoard: `move ${moveNumber} (${text}) is off the board`,
      occupied: `move ${moveNumber} (${text}) is on another stone`,
      gameOver: `move ${moveNumber} (${text}) comes after the end of the game`,
    })[fault],
};
