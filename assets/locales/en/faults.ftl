## What is wrong with a position. Each ends a sentence.

fen-empty = the FEN is empty
fen-rank-count = the board needs 8 ranks divided by /, but has { $count }
fen-rank-length = rank { $rank } does not have 8 squares
fen-symbol = “{ $text }” is neither a piece nor a count of empty squares
fen-no-turn = the FEN does not say who is to move: add w or b after the board
fen-turn = the side to move must be w or b, not “{ $text }”
fen-castling = the castling rights must be letters such as KQkq, or -, not “{ $text }”
fen-en-passant = the en passant square must be a square such as e3, or -, not “{ $text }”
fen-counter = a move counter must be a whole number, not “{ $text }”
fen-trailing = “{ $text }” follows the end of the FEN
fen-kings =
    { $count ->
        [0] { $side } has no king
       *[other] { $side } needs one king, but has { $count }
    }
fen-pawns = { $side } has more than 8 pawns
fen-pieces = { $side } has more than 16 pieces
fen-pawn-square = a pawn cannot stand on { $text }
fen-kings-touch = the kings stand next to each other
fen-waiting-check = { $side } is in check, but it is the other side’s move
fen-checkers = { $side } is in check from more than two pieces

## What is wrong with a file of games

pgn-too-large = The file is larger than the limit of { $limit } MiB: split it.
pgn-not-text = The file is { $kind }, not PGN text.
pgn-no-games = No game was found in the text.
pgn-place = Game { $game }, line { $line }, { $turn }: { $cause }.
pgn-move = { $side }’s move { $number }
pgn-before-moves = before the first move
pgn-not-a-move = “{ $text }” is not a move in algebraic notation
pgn-illegal = { $text } is illegal in this position
pgn-ambiguous = { $text } is ambiguous: more than one piece can play it
pgn-no-promotion = { $text } does not say what the pawn becomes
pgn-pass-in-check = a side that is in check cannot pass
pgn-fen = in the FEN tag, { $cause }
pgn-variant = the variant “{ $text }” is not supported, only standard chess and Chess960
pgn-tag = “{ $text }” is not a tag such as [White "Name"]
pgn-tag-twice = the { $text } tag is given twice, with different values
pgn-results = the Result tag says { $tag }, but the moves end with { $text }
pgn-numbering = the numbering jumps to { $number }, so moves are missing or repeated
pgn-no-white-move = the numbering gives this move to Black, so White’s move is missing
pgn-bare-fen = a FEN stands outside any tag: to start from it, write [FEN "…"] around it
pgn-open-comment = a comment opens with { "{" } and is never closed
pgn-semicolon = a semicolon turns the rest of the line into a comment, and it hides moves
pgn-open-variation = a variation opens with ( and is never closed
pgn-stray = { $text } closes nothing
pgn-many-tags = the game has more than the limit of { $limit } tags
pgn-too-deep = variations are nested deeper than the limit of { $limit }
pgn-too-long = the game is longer than the limit of { $limit } plies
pgn-too-many-moves = the game and its variations have more than the limit of { $limit } moves
pgn-variation-first = a variation comes before any move that it could replace
pgn-letter = { $text } may be { $one } or { $other }, since its letter differs between languages
pgn-mixed-letters = { $one } and { $other } have piece letters of different languages
