## The endgame drills in assets/lessons/endgames.pgn. Advice must fit three lines on a small phone.

endgame-task-mate = Give checkmate
endgame-task-promote = Make a queen, and keep it
endgame-task-capture = Win all that your opponent has left
endgame-task-hold =
    { $moves ->
        [one] Hold the draw for one more move
       *[other] Hold the draw for { $moves } more moves
    }

## Why a move spoilt the drill

endgame-spoilt-stalemate = Stalemate! Your opponent has no move and is not in check, so it is a draw.
endgame-spoilt-stalemate-trick = Now your opponent can escape with a stalemate.
endgame-spoilt-repetition = The same position has come up three times, so it is a draw. Try another way forward.
endgame-spoilt-too-slow = Too slow: fifty moves with no capture and no pawn move make a draw.
endgame-spoilt-too-little = That leaves you too little to force checkmate.
endgame-spoilt-mated =
    { $moves ->
        [one] That allows checkmate in one move.
       *[other] That allows checkmate in { $moves } moves.
    }
endgame-spoilt-queen-lost = Now your queen is lost on { $square }.
endgame-spoilt-rook-lost = Now your rook is lost on { $square }.
endgame-spoilt-bishop-lost = Now your bishop is lost on { $square }.
endgame-spoilt-knight-lost = Now your knight is lost on { $square }.
endgame-spoilt-pawn-lost = Now your pawn is lost on { $square }.
endgame-spoilt-trade = That allows a trade on { $square }, and what is left is not enough for you.
endgame-spoilt-caught = The other king steps to { $square }, inside your pawn’s square, and is in time to stop it.
endgame-spoilt-outrun = Your king is outside the pawn’s square, so it cannot stop the pawn queening on { $square }.
endgame-spoilt-opposition = That gives up the opposition: the other king faces yours from { $square }, and you must move.
endgame-spoilt-key-square = Now the other king reaches { $square }, a key square, and leads his pawn home.
endgame-spoilt-blockade = Now the other king gets to { $square }, in front of your pawn, and holds the draw.
endgame-spoilt-level = That misses your chance. With equal pieces and no pawns, the game is a draw.
endgame-spoilt-returns = Now the other king steps to { $square }, nearer your pawn, and is in time to hold the draw.
endgame-spoilt-escort = Now the other king steps to { $square } to help his pawn, and together they hold the draw.
endgame-spoilt-freed = Now the other rook gets out to { $square }, and its pawn is free to go on.
endgame-spoilt-queens = Now your opponent’s pawn gets through, and queens on { $square }.
endgame-spoilt-checks = Now your opponent can keep checking, and your king has no good shelter.
endgame-spoilt-win-gone = That lets the win slip. Your opponent is saved by a move to { $square }.
endgame-spoilt-draw-gone = That lets the draw slip. Your opponent wins, starting with a move to { $square }.
endgame-spoilt-earlier =
    { $moves ->
        [one] The real slip was the move before this one. Try again from there.
       *[other] The real slip came { $moves } moves earlier. Try again from there.
    }

## Basic mates

endgame-group-mates = Basic mates
endgame-queen-and-rook = Queen and rook
endgame-queen-and-rook-advice = Take turns: one piece fences the king in, and the other checks him a step nearer the edge.
endgame-two-rooks = Two rooks
endgame-two-rooks-advice = Climb like a ladder: one rook guards a line, the other checks. Keep both far from the king.
endgame-queen-mate = Mate with the queen
endgame-queen-mate-advice = Stay a knight’s move from the king until he is on the edge. Leave him two squares, and bring your king.
endgame-rook-on-the-edge = The rook’s last steps
endgame-rook-on-the-edge-advice = Keep the king on the edge. Check when the kings face each other, and until then wait with the rook.
endgame-rook-mate = Mate with the rook
endgame-rook-mate-advice = Shut the king in a box with your rook. Guard the rook with your king, and shrink the box.

## King and pawn

endgame-group-king-and-pawn = King and pawn
endgame-run-for-it = Run for it
endgame-run-for-it-advice = The other king is too far away to catch your pawn. Run, and do not stop.
endgame-king-in-front = The king leads the way
endgame-king-in-front-advice = On the sixth rank, ahead of his pawn, your king wins. Step aside, and guard the pawn’s path.
endgame-key-squares = Key squares
endgame-key-squares-advice = The three squares two ranks ahead of your pawn are the keys. Take your king to one before you push.
endgame-opposition = The opposition
endgame-opposition-advice = Face the other king with one square between you. When he steps aside, walk past on the other side.
endgame-spare-move = A move to spare
endgame-spare-move-advice = The kings face each other and it is your turn. One small pawn step hands the turn back.
endgame-rooks-pawn = The rook’s pawn
endgame-rooks-pawn-advice = A pawn on the edge wins only if the other king is kept out of the corner. Shut the door first.
endgame-knights-pawn = Mind the stalemate
endgame-knights-pawn-advice = Near the corner a hasty push is stalemate. Put your king in front of the pawn, then on the edge.
endgame-far-key-square = The long way round
endgame-far-key-square-advice = Head for the key square that is farthest from the other king, and leave the pawn until you are there.

## Stopping a pawn

endgame-group-stopping-a-pawn = Stopping a pawn
endgame-the-square = The rule of the square
endgame-the-square-advice = Picture a square from the pawn to its last rank. Step inside it, and you will catch the pawn.
endgame-straight-back = Straight back
endgame-straight-back-advice = When you must give way, step straight back. Then face the other king as he comes forward.
endgame-hold-the-opposition = Bar the way
endgame-hold-the-opposition-advice = Face the other king, and follow him from side to side. He must not get two ranks ahead of his pawn.
endgame-run-to-the-corner = Run to the corner
endgame-run-to-the-corner-advice = Against a pawn on the edge, reach the corner in front of it. Nothing can drive you out.
endgame-lock-him-in = Lock him in
endgame-lock-him-in-advice = The other king is in front of his own pawn. Keep him on the edge, and the pawn can never pass.
endgame-wait-and-see = Wait and see
endgame-wait-and-see-advice = Do not come forward too soon. Wait where you can face the other king, whichever way he goes.
endgame-lose-it-well = Lose the pawn, keep the draw
endgame-lose-it-well-advice = Your pawn will fall. Be ready to face the other king on the very move after he takes it.

## Races and pawn endings

endgame-group-pawn-endings = Races and pawn endings
endgame-connected-pawns = Pawns that guard each other
endgame-connected-pawns-advice = If the king takes the back pawn, the front one runs. So leave them be, and bring your king.
endgame-pawn-race = The pawn race
endgame-pawn-race-advice = Count the moves, and run. Your new queen will guard the square that the other pawn needs.
endgame-race-and-skewer = A sting in the tail
endgame-race-and-skewer-advice = Both pawns will queen, but you move first. Look for a check with the other queen behind the king.
endgame-breakthrough = The breakthrough
endgame-breakthrough-advice = Start in the middle. Give up two pawns to clear a path for the third.
endgame-trebuchet = Whoever moves, loses
endgame-trebuchet-advice = Attack the pawn from behind first. Step beside it only once the other king has attacked yours.
endgame-outflanking = Round the side
endgame-outflanking-advice = Take the opposition, then slip round the side and squeeze the king away from his pawn.
endgame-outside-pawn = The decoy
endgame-outside-pawn-advice = Send the far pawn forward as bait. While the king goes after it, yours feasts on the other side.
endgame-shouldering = Use your shoulder
endgame-shouldering-advice = Many paths to the pawn are equally short. Take the one that gets in the other king’s way.

## Bishops and knights

endgame-group-minor-pieces = Bishops and knights
endgame-bishop-stops-pawn = Bishop against pawn
endgame-bishop-stops-pawn-advice = Find a diagonal that crosses the pawn’s path, and give up the bishop for it if you must.
endgame-right-bishop = The right bishop
endgame-right-bishop-advice = Your bishop can attack the corner, so the king cannot hide there. Take care not to stalemate him.
endgame-wrong-bishop = The wrong bishop
endgame-wrong-bishop-advice = That bishop can never attack the corner where the pawn queens. Get there, and stay close.
endgame-knight-stops-pawn = Knight against pawn
endgame-knight-stops-pawn-advice = You cannot get in front of the pawn in time. Go round, and be ready to fork the king and his new queen.
endgame-safe-corner = Bishop against rook
endgame-safe-corner-advice = Stay in the corner that your bishop cannot reach. Block each check with it: the pin is only stalemate.
endgame-two-bishops = Mate with two bishops
endgame-two-bishops-advice = Side by side, the bishops make a wall. Push it forward with your king’s help, all the way to a corner.

## Queen endings

endgame-group-queens = Queen endings
endgame-queen-stops-pawn = Queen against pawn
endgame-queen-stops-pawn-advice = Put your queen in front of the pawn. It cannot be driven off, so your king has time to walk over.
endgame-pawn-on-the-seventh = One step from queening
endgame-pawn-on-the-seventh-advice = Check and pin until the king must stand in front of his pawn. Each time, bring your king a step closer.
endgame-rooks-pawn-holds = Saved by stalemate
endgame-rooks-pawn-holds-advice = Stay by your pawn and keep threatening to queen. In the corner you have no moves, so the queen must let go.
endgame-bishops-pawn-holds = The poisoned pawn
endgame-bishops-pawn-holds-advice = When checked beside your pawn, step into the corner. If the queen takes the pawn, it is stalemate.
endgame-let-it-queen = Let it queen
endgame-let-it-queen-advice = Your king is close enough. Let the pawn queen in the corner, and step up with a threat of mate.

## Rook endings

endgame-group-rooks = Rook endings
endgame-rook-cuts-off = Cut the king off
endgame-rook-cuts-off-advice = Bar the king’s way with your rook. If the pawn runs on alone, go after it.
endgame-rook-against-pawn = Rook against pawn
endgame-rook-against-pawn-advice = The rook cannot win alone. Hurry back with your king, and put the rook behind the pawn.
endgame-back-rank-defence = Guard the back rank
endgame-back-rank-defence-advice = Against a knight’s pawn, just wait with your rook on the back rank. When checked, go to the corner.
endgame-rook-skewer = The rook swings round
endgame-rook-skewer-advice = Swing your rook to the far side. If the pawn is taken, a check wins the rook behind the king.
endgame-two-safe-squares = Two safe squares
endgame-two-safe-squares-advice = Keep your king on g7 or h7, and your rook behind the pawn. Check when the other king comes to guard it.
endgame-philidor = Philidor’s defence
endgame-philidor-advice = Hold your third rank with the rook. Once the pawn steps onto it, go far behind and keep checking.
endgame-lucena = Lucena’s bridge
endgame-lucena-advice = Check the king away, and lift your rook to the fourth rank. Then walk out, and block the checks with it.

## For masters

endgame-group-masters = For masters
endgame-reti = Réti’s king
endgame-reti-advice = Walk the diagonal, with two aims at once: to catch their pawn, or to help your own.
endgame-triangulation = The triangle
endgame-triangulation-advice = Walk your king round a triangle, and come back to this position with the other side to move.
endgame-saavedra = Saavedra’s surprise
endgame-saavedra-advice = Walk down the board to escape the checks. Then think twice before you ask for a queen.
endgame-vancura = Vancura’s defence
endgame-vancura-advice = Attack the pawn from the side, and check when the king guards it. If it steps forward, get behind it.
endgame-queen-against-rook = Queen against rook
endgame-queen-against-rook-advice = Hand the turn over, so that the rook must leave its king. Then check until you can fork them.
endgame-bishop-and-knight = Bishop and knight
endgame-bishop-and-knight-advice = Mate comes only in a corner of your bishop’s colour. Herd the king there, as the knight traces a W.
