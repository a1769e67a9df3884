"""All that the page may ask for, each named once."""

from enum import StrEnum
from typing import NamedTuple


class Do(StrEnum):
    # Anywhere.
    HELLO = "hello"
    REPORT = "report"  # Storage has failed, or works again.
    SET_LANGUAGE = "language"
    SHOW_PANEL = "panel"  # With no value, it closes the panel.
    # The page does these by itself.
    DOWNLOAD = "download"
    COPY = "copy"
    SEND = "send"  # By the device's own share sheet. With none, the page leaves the button out.
    PRINT = "print"
    KEEP_OFFLINE = "offline"
    # At a table.
    ACT = "act"
    SIGNAL = "signal"
    UNDO_SIGN = "undo_sign"
    GO_ON = "go_on"  # A partner who waited for a signal may play.
    HINT = "hint"
    KEEP_MOVE = "keep_move"
    THINK_AGAIN = "think_again"
    NEXT_HAND = "next_hand"
    UNCOVER = "uncover"
    ASK_BOT_AGAIN = "ask_bot_again"
    STEP = "step"
    BACK_TO_NOW = "back_to_now"
    TAKE_BACK = "take_back"
    SET_COACH = "coach"
    SET_DETAIL = "detail"
    SET_MEANINGS = "meanings"
    NEW_GAME = "new_game"
    CHOOSE_GAME = "choose_game"  # Its rules, and then perhaps its opponent.
    SET_HOUSE_RULE = "house_rule"
    REVIEW = "review"
    SET_NAMES = "names"
    SET_SOUND = "sound"
    # At a live table.
    WISH = "wish"
    SAY = "say"
    HAND_TO_BOT = "hand_to_bot"
    RESUME_SEAT = "resume_seat"  # From the bot that stood in.
    FREE_SEAT = "free_seat"
    ANSWER_REMATCH = "rematch"
    KEEP_SEAT = "keep_seat"  # For whoever joins next.
    SWAP_SEATS = "swap_seats"
    FILL_SEATS = "fill_seats"
    SETTLE_CONCESSION = "concession"
    # In a class.
    ASK_WHO = "ask_who"
    SAY_WHO = "say_who"
    WITHDRAW_CLAIM = "withdraw_claim"
    RESPELL_NAME = "respell_name"
    JOIN_IN = "join_in"
    # At the teacher's desk.
    SEND_TO_LESSON = "send_to_lesson"
    START_VOTE = "start_vote"
    STEP_VOTE = "step_vote"
    START_ROUND = "start_round"
    END_ROUND = "end_round"
    NEW_TOURNAMENT = "new_tournament"
    PROJECT = "project"
    RENAME_PUPIL = "rename_pupil"
    REMOVE_PUPIL = "remove_pupil"
    READMIT = "readmit"
    CONFIRM_CLAIMS = "confirm_claims"
    REFUSE_CLAIM = "refuse_claim"
    SHUT_OUT = "shut_out"
    NEW_CLASS = "new_class"
    OPEN_CLASS = "open_class"
    RENAME_CLASS = "rename_class"
    DELETE_CLASS = "delete_class"
    ERASE_COPIES = "erase_copies"
    # In the course.
    OPEN_LESSON = "lesson"
    UNFOLD_PART = "unfold"
    ANSWER = "answer"
    TRY_AGAIN = "try_again"
    NEXT_LEVEL = "next_level"
    SLIDE = "slide"
    GUESS = "guess"
    DEAL = "deal"
    DEAL_AFRESH = "deal_afresh"
    MARK_RANK = "mark_rank"
    SWITCH_LEARNER = "switch_learner"
    NEW_LEARNER = "new_learner"
    RENAME_LEARNER = "rename_learner"
    JOIN_LEARNERS = "join_learners"
    REMOVE_LEARNER = "remove_learner"
    UNDO_REMOVAL = "undo_removal"
    ERASE_LEARNER = "erase_learner"  # Make a removal final.
    CLAIM_LEARNER = "claim_learner"  # Yes, the one who was imported is me.
    CLAIM_GAME = "claim_game"
    RESTORE_LEARNERS = "restore_learners"
    IMPORT_PROGRESS = "import_progress"
    PASTE_PROGRESS = "paste_progress"
    # In homework.
    SET_HOMEWORK = "set_homework"
    PASTE_LESSON = "paste_lesson"
    UPLOAD_LESSON = "upload_lesson"
    SET_HOME_ADDRESS = "home_address"
    LABEL_HOMEWORK = "label_homework"
    PASTE_HOMEWORK = "paste_homework"  # Its link, or any number of hand-ins.
    UPLOAD_HOMEWORK = "upload_homework"
    REMOVE_HOMEWORK = "remove_homework"
    REMOVE_HAND_IN = "remove_hand_in"
    # In a review.
    SHOW_SUMMARY = "summary"
    SHOW_MOMENT = "moment"
    SHOW_FIGURES = "figures"
    RETRY_MISTAKES = "retry"
    NEXT_MISTAKE = "next_mistake"
    OTHER_SIDE = "other_side"
    LEAVE_REVIEW = "leave"
    EXPLORE = "explore"
    GRADE_MORE = "grade_more"
    # In the explorer.
    EXPLORE_GAME = "explore_game"
    SHOW_TAB = "tab"
    CHOOSE_CARD = "place"
    SET_RANK = "rank"
    SET_HAND = "hand"
    SHOW_TRIANGLE = "triangle"
    SET_SCORE = "score"
    STEP_SCORE = "step_score"
    SET_MA = "ma"
    ADD_MOVE = "move"
    UNDO_MOVE = "undo"
    CLEAR_MOVES = "reset"
    LEAVE_EXPLORER = "leave_explorer"
    # In the dashboard.
    GO_TO = "go_to"
    RETRACE = "retrace"  # The browser's back or forward button.
    SHARE = "share"
    SHOW_LANGUAGES = "languages"
    TURN_PAGE = "page"
    FORGET_GAME = "forget"
    EDIT_GAME = "edit_game"
    READ_GAME = "read_game"
    UPLOAD_GAME = "upload_game"


DONE_BY_THE_PAGE = frozenset(
    {Do.DOWNLOAD, Do.COPY, Do.SEND, Do.PRINT, Do.KEEP_OFFLINE, Do.SET_SOUND}
)


class Intent(NamedTuple):
    """`value` comes from outside, so a handler checks it before use."""

    do: Do
    value: str = ""
