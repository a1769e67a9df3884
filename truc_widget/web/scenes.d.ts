// Made by `python -m truc_widget.web.declarations` from screens/scenes/.

export type Accuracy = {
  title: string;
  share: number;
  figure: string;
  text: string;
  caution: string;
  grades: Array<GradeCount>;
};

export type Address = {
  query: string;
  fresh: boolean;
  title: string;
};

export type Anchor = {
  label: string;
  href: string;
};

export type Banner = {
  text: string;
  won: boolean;
};

export type Belief = {
  title: string;
  reading: string;
  tables: Array<Odds>;
};

export type Bench = {
  question?: string;
  holders?: Array<Holder>;
  pile?: Pile;
  settling?: Settling;
  slider?: Slider;
  lines?: Array<string>;
  reckonings?: Array<Reckoning>;
  buttons?: Array<Button>;
  guess?: Slider;
  choices?: Array<Button>;
};

export type BestMove = {
  title: string;
  lines: Array<string>;
  figures: Figures;
};

export type Beyond = {
  title: string;
  note: string;
  tiles: Array<Tile>;
  unfolded: CoursePart | null;
};

export type Button = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
};

export type Captioned = {
  portrait: string;
  label: string;
  note: string;
};

export type CardSetup = {
  title: string;
  prompt: string;
  places: Array<Face>;
  ranks: Array<Button>;
};

export type Chair = {
  place: "near" | "right" | "far" | "left";
  name: string;
  spoken: string;
  portrait: string;
  role: string;
  ma: string;
  turn: boolean;
  acting: string;
  refused: string;
  says: Speech | null;
  cards: Array<Face | null>;
  open: boolean;
  signs: Array<SeenSign>;
};

export type ChanceChart = {
  title: string;
  start: number;
  points: Array<ChartPoint>;
  levels: Array<string>;
  hands: string;
  bluff: string;
};

export type ChartPoint = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
  before: number;
  chance: number;
  hand: number;
  grade: string | null;
  mistaken: boolean;
  bluff: boolean;
  here: boolean;
};

export type Company = {
  title: string;
  regulars: Array<Regular>;
  tiles: Array<Button>;
  tools: Array<Button>;
  book: NotedAnchor | null;
};

export type Counters = {
  look: "beans" | "bar" | "boxes" | "longs" | "petits";
  name: string;
  count: number;
  places: number;
  box: number;
  fresh: number;
  gone: number;
  fate: "" | "wiped" | "traded";
  idle: boolean;
};

export type CoursePart = {
  title: string;
  note: string;
  stages: Array<Tile>;
  practice: Array<Button>;
};

export type DashboardFrame = {
  nav: Nav;
  route: Address;
  arrival: string;
  panel: Panel | null;
  rescue: Rescue | null;
  leave_for: string;
  clock: number;
};

export type DeskScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "desk";
  title: string;
  count: string;
  stuck: string;
  joining: string;
  classes: Button;
  csv: Button;
  waiting: Button | null;
  projector: Anchor;
  heads: Array<string>;
  pupils: Array<PupilRow>;
  empty: string;
  activities: Array<Section>;
};

export type Do = "hello"
  | "report"
  | "language"
  | "panel"
  | "download"
  | "copy"
  | "send"
  | "print"
  | "offline"
  | "act"
  | "signal"
  | "undo_sign"
  | "go_on"
  | "hint"
  | "keep_move"
  | "think_again"
  | "next_hand"
  | "uncover"
  | "ask_bot_again"
  | "step"
  | "back_to_now"
  | "take_back"
  | "coach"
  | "detail"
  | "meanings"
  | "new_game"
  | "choose_game"
  | "house_rule"
  | "review"
  | "names"
  | "sound"
  | "wish"
  | "say"
  | "hand_to_bot"
  | "resume_seat"
  | "free_seat"
  | "rematch"
  | "keep_seat"
  | "swap_seats"
  | "fill_seats"
  | "concession"
  | "ask_who"
  | "say_who"
  | "withdraw_claim"
  | "respell_name"
  | "join_in"
  | "send_to_lesson"
  | "start_vote"
  | "step_vote"
  | "start_round"
  | "end_round"
  | "new_tournament"
  | "project"
  | "rename_pupil"
  | "remove_pupil"
  | "readmit"
  | "confirm_claims"
  | "refuse_claim"
  | "shut_out"
  | "new_class"
  | "open_class"
  | "rename_class"
  | "delete_class"
  | "erase_copies"
  | "lesson"
  | "unfold"
  | "answer"
  | "try_again"
  | "next_level"
  | "slide"
  | "guess"
  | "deal"
  | "deal_afresh"
  | "mark_rank"
  | "switch_learner"
  | "new_learner"
  | "rename_learner"
  | "join_learners"
  | "remove_learner"
  | "undo_removal"
  | "erase_learner"
  | "claim_learner"
  | "claim_game"
  | "restore_learners"
  | "import_progress"
  | "paste_progress"
  | "set_homework"
  | "paste_lesson"
  | "upload_lesson"
  | "home_address"
  | "label_homework"
  | "paste_homework"
  | "upload_homework"
  | "remove_homework"
  | "remove_hand_in"
  | "summary"
  | "moment"
  | "figures"
  | "retry"
  | "next_mistake"
  | "other_side"
  | "leave"
  | "explore"
  | "grade_more"
  | "explore_game"
  | "tab"
  | "place"
  | "rank"
  | "hand"
  | "triangle"
  | "score"
  | "step_score"
  | "ma"
  | "move"
  | "undo"
  | "reset"
  | "leave_explorer"
  | "go_to"
  | "retrace"
  | "share"
  | "languages"
  | "page"
  | "forget"
  | "edit_game"
  | "read_game"
  | "upload_game";

export type Dot = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
  number: number;
  stars: number;
  skipped: boolean;
};

export type EnvitRow = {
  count: string;
  sum: string;
  how: string;
  state: string;
  calls: Array<Button>;
};

export type ExplorerScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "explorer";
  title: string;
  back: Button | null;
  games: Array<Button>;
  sides: Array<SideSetup>;
  cards: CardSetup;
  play: PlaySetup;
  advice: BestMove | null;
  waiting: string;
  tabs: Array<Button>;
  chart: HandChart | null;
  belief: Belief | null;
  map: ScoreMap | null;
  blank: string;
};

export type Face = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  card: string;
  label: string;
  do?: Do;
  value?: string;
};

export type Field = {
  name: string;
  label: string;
  rows?: number;
  text?: string;
  start?: string;
};

export type Figures = {
  heads: Array<string>;
  rows: Array<Array<string>>;
};

export type Findings = {
  accuracy: Accuracy;
  luck: Luck;
  habits: Habits;
};

export type Frame = {
  id: number;
  swapped: boolean;
  past: boolean;
  seats: Array<Chair>;
  scores: Array<SideScore>;
  stake: Stake;
  tricks: Array<TrickPile>;
  held: Array<number>;
  signing: Signing | null;
  envit: EnvitRow | null;
  actions: Array<Button>;
  concede: Button | null;
  prompt: Array<string>;
  told: number;
  banner: Banner | null;
  reaction: Reaction | null;
  uncover: Button | null;
};

export type GameLine = {
  names: Array<string>;
  score: string;
  winner: number | null;
  over: boolean;
};

export type GameRow = {
  open: Button;
  tools: Array<Button>;
};

export type GamesScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "games";
  title: string;
  empty: string;
  others: string;
  progress: Button | null;
  games: Array<GameRow>;
  paging: Array<Button>;
  paste: Section;
  editing: string;
  drafts: Array<string>;
  notices: Array<Notice>;
};

export type GradeCount = {
  grade: string;
  label: string;
  count: number;
};

export type Habits = {
  title: string;
  text: string;
  found: Array<string>;
  figures?: Figures;
};

export type HandCell = {
  value: string;
  label: string;
  letter: string;
  shares: Array<[string, number]>;
  mixed: boolean;
  rare: boolean;
  on: boolean;
};

export type HandChart = {
  title: string;
  reading: string;
  pressing: string;
  size: number;
  ranks: number;
  groups: Array<HandGroup>;
  triangles: Array<Button>;
  choosing: string;
  legend: Array<LegendEntry>;
  marks: Record<string, string>;
};

export type HandGroup = {
  best: string;
  columns: Array<string>;
  rows: Array<HandRow>;
};

export type HandRow = {
  rank: string;
  cells: Array<HandCell>;
};

export type Head = {
  back: Button;
  title: string;
  dots: Array<Dot>;
  stars: Stars | null;
  tools: Array<Button>;
  learner: string;
  handover: Button | null;
  notices: Array<Notice>;
};

export type Holder = {
  label: string;
  cards: Array<Face>;
};

export type HomeScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "home";
  title: string;
  pitch: string;
  cards: Array<string>;
  portrait: string | null;
  learner: Button | null;
  ways: Array<Button>;
  company: Company | null;
  notices: Array<Notice>;
};

export type HomeworkScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "homework";
  title: string;
  lines: Array<string>;
  buttons: Array<Button>;
  sections: Array<Section>;
  notices?: Array<Notice>;
  report?: Message | null;
  lists?: Array<Rows>;
  marks?: MarkBook | null;
};

export type Laurels = {
  title: string;
  text: string;
};

export type Legend = {
  label: string;
  tone: string;
};

export type LegendEntry = {
  kind: string;
  letter: string;
  label: string;
};

export type LevelScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "level";
  text: string;
  question: string;
  frames: Array<Frame>;
  story: Array<string>;
  spread: Array<Face>;
  actions: Array<Button>;
  ranking: Ranking | null;
  scoreboard: boolean;
  portrait: string;
  advice: Message | null;
  judged: boolean;
  bench?: Bench | null;
  retort?: string;
  place?: string;
  signer?: SignFace | null;
  choices?: Array<Button> | null;
  own?: boolean;
  number?: NumberBox | null;
};

export type Luck = {
  title: string;
  text: string;
  rows: Array<LuckRow>;
};

export type LuckRow = {
  label: string;
  figure: string;
  bar: number;
};

export type MapScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "course";
  title: string;
  standing: string;
  stars: string;
  learner: string;
  who: Button;
  keeping: Notice | null;
  onward: Button;
  parts: Array<CoursePart>;
  beyond: Beyond;
  laurels: Laurels | null;
  notices: Array<Notice>;
  tools: Array<Button>;
  book: NotedAnchor | null;
};

export type MarkBook = {
  title: string;
  heads: Array<string>;
  rows: Array<MarkRow>;
  questions_title: string;
  questions: Array<QuestionTally>;
};

export type MarkRow = {
  open: Button;
  remark: string;
  score: string;
  answers: Array<MarkedAnswer>;
};

export type MarkedAnswer = {
  text: string;
  tone: string;
  names?: string;
};

export type Message = {
  tone: string;
  title: string;
  lines: Array<string>;
  figures?: Figures;
  buttons?: Array<Button>;
};

export type Moment = {
  title: string;
  frame: Frame;
  notes: Array<MoveNote>;
  tools: Array<Button>;
  steps?: Array<Button>;
  asides?: Array<string>;
  bluffed?: boolean;
  figures?: Figures | null;
};

export type MomentScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "review";
  moment: Moment;
  portrait: string | null;
  chart: ChanceChart | null;
  ranking: Ranking | null;
};

export type MoveMade = {
  who: string;
  what: string;
  mine: boolean;
};

export type MoveNote = {
  title: string;
  lines: Array<string>;
  grade?: string;
  heading?: string;
};

export type Nav = {
  label: string;
  home: Button;
  tabs: Array<Button>;
  tools: Array<Button>;
  notices: Array<Notice>;
};

export type NotedAnchor = {
  label: string;
  href: string;
  note: string;
};

export type Notice = {
  text: string;
  pressing?: boolean;
  buttons?: Array<Button>;
};

export type NumberBox = {
  field: Field;
  check: Button;
  problem: string;
};

export type Odds = {
  heads: Array<string>;
  rows: Array<OddsRow>;
};

export type OddsRow = {
  name: string;
  ranks: Array<string>;
  texts: Array<string>;
  now: number;
  chance: number;
};

export type Overview = {
  title: string;
  result: string;
  findings: Findings | null;
  empty: string;
  buttons: Array<Button>;
};

export type OverviewScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "review";
  overview: Overview;
  chart: ChanceChart;
};

export type PairOfSeats = {
  title: string;
  seats: Array<SeatRow>;
};

export type Panel = {
  title: string;
  sections: Array<Section>;
  look?: string;
  grading?: boolean;
  close: Button;
};

export type Pile = {
  title: string;
  rungs: Array<Rung>;
  legend?: Array<Legend>;
  overlapping: boolean;
};

export type PlaySetup = {
  title: string;
  empty: string;
  moves: Array<MoveMade>;
  prompt: string;
  next: Array<Button>;
  tools: Array<Button>;
};

export type PlayedFace = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  card: string;
  label: string;
  do?: Do;
  value?: string;
  place: "near" | "right" | "far" | "left";
  best: boolean;
};

export type ProgressScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "progress";
  title: string;
  back: Button;
  games: Array<Button>;
  trend: Trend;
  habits: Habits | null;
  puzzles: Section | null;
};

export type ProjectorScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "projector";
  showing: string;
  title: string;
  lines: Array<string>;
  address: string;
  code: QrCode;
  names: Array<string>;
  position: Frame | null;
  bars: Array<VoteBar>;
  verdict: Message | null;
  standings: Figures | null;
  games: Array<GameLine>;
  more: string;
};

export type PupilRow = {
  name: string;
  state: "here" | "stuck" | "away";
  place: string;
  remark: string;
  progress: string;
  edit: Button;
};

export type QrCode = {
  size: number;
  path: string;
  label: string;
};

export type QuestionTally = {
  title: string;
  text: string;
  cards: Array<Face>;
  missed: string;
  answers: Array<MarkedAnswer>;
};

export type Ranking = {
  ranks: Array<RankingPlace>;
  ranking: string;
  strong: string;
  weak: string;
  held: string;
};

export type RankingPlace = {
  strength: number;
  index: string;
  suit: string;
  name: string;
};

export type Reaction = {
  mood: "" | "shout" | "ponder" | "glad" | "glum";
  talk: string;
};

export type Reckoning = {
  label: string;
  note: string;
  working: string;
  bar: [number, number];
  signed: boolean;
  tone: string;
};

export type Regular = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
  beaten: string;
};

export type Rescue = {
  title: string;
  lines: Array<string>;
  link: Anchor | null;
  buttons: Array<Button>;
};

export type Rows = {
  title: string;
  rows: Array<GameRow>;
};

export type Rung = {
  label: string;
  cards: Array<Face | null>;
  mark: Button | null;
};

export type Scene = {
  revision: number;
  lang: string;
  screen: TableScene | MapScene | LevelScene | OverviewScene | MomentScene | ProgressScene | ExplorerScene | HomeScene | GamesScene | SheetScene | HomeworkScene | DeskScene | ProjectorScene;
  dashboard: DashboardFrame | null;
  drawings: string;
  problem: string | null;
  labels: Record<string, string>;
  watch: Array<string>;
  store: Record<string, string | null>;
  greeted: boolean;
};

export type ScoreCell = {
  value: string;
  label: string;
  chance: number;
  text: string;
  on: boolean;
};

export type ScoreMap = {
  title: string;
  reading: string;
  mine: string;
  theirs: string;
  rows: Array<Array<ScoreCell>>;
};

export type SeatRow = {
  name: string;
  note: string;
  portrait: string;
  buttons: Array<Button>;
};

export type SeatingPlan = {
  pairs: Array<PairOfSeats>;
  choices: Array<Section>;
};

export type Section = {
  title: string;
  text?: string;
  cards?: Array<Face>;
  faces?: Array<Captioned>;
  figures?: Figures;
  field?: Field;
  code?: QrCode;
  buttons?: Array<Button>;
};

export type SeenSign = {
  sign: string;
  label: string;
  claim: ShortMeaning | null;
};

export type Settling = {
  title: string;
  levels: Array<string>;
  ends: Array<string>;
  run: Array<[number, number]>;
  earlier: Array<Array<[number, number]>>;
  new_from: number;
  guess: number;
  guess_label: string;
  label_below: boolean;
};

export type SheetScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "sheet";
  title: string;
  text: string;
  sections: Array<Section>;
  buttons?: Array<Button>;
  seating?: SeatingPlan | null;
  invitation?: string;
};

export type ShortMeaning = {
  number: number;
  suit: string;
};

export type SideScore = {
  name: string;
  points: number;
  counters: Array<Counters>;
  spoken: string;
};

export type SideSetup = {
  name: string;
  score: Array<string>;
  less: Button;
  more: Button;
  ma: Button;
};

export type SignButton = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
  name: string;
  claim: ShortMeaning | null;
  true: boolean;
  made: number;
};

export type SignFace = {
  portrait: string;
  label: string;
};

export type Signing = {
  title: string;
  gestures: Array<SignButton>;
  others: Array<Button>;
};

export type Slider = {
  label: string;
  do: Do;
  value: number;
  most: number;
  steps: Array<Button>;
};

export type Speech = {
  text: string;
  shout: boolean;
  after?: number;
};

export type Stake = {
  worth: string;
  raising: string;
  level: number;
};

export type Stars = {
  count: number;
  label: string;
};

export type Story = {
  title: string;
  steps: Array<Array<StoryLine>>;
  news_from: number;
  buttons: Array<Button>;
};

export type StoryLine = {
  fact: string;
  why: string;
};

export type TableScene = {
  head?: Head | null;
  panel?: Panel | null;
  winner?: number | null;
  grading?: string;
  read_on?: boolean;
  kind: "table";
  frames: Array<Frame>;
  story: Story;
  ranking: Ranking;
  portrait: string | null;
  advice: Message | null;
  tools: Array<Button>;
};

export type Tile = {
  action?: string;
  note?: string;
  tone?: string;
  icon?: string;
  portrait?: string | null;
  fan?: Array<string>;
  key?: string;
  field?: string;
  file?: string;
  upload?: boolean;
  many?: boolean;
  hinted?: boolean;
  off?: boolean;
  on?: boolean;
  label: string;
  do: Do;
  value: string;
  picture: string;
  stars: Array<number>;
  skipped: Array<boolean>;
  remark: string;
  done: boolean;
  upcoming: boolean;
};

export type Trend = {
  title: string;
  text: string;
  bars: Array<TrendBar>;
  levels: Array<string>;
  ends: Array<string>;
};

export type TrendBar = {
  label: string;
  share: number;
  few: boolean;
};

export type TrickPile = {
  name: string;
  plays: Array<PlayedFace>;
  result: "won" | "lost" | "tied" | null;
  verdict: string;
  swept: string;
  live: boolean;
};

export type VoteBar = {
  label: string;
  count: number;
  share: number;
  grade: string;
  sound: boolean;
};
