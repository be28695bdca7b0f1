# The starter repertoires in assets/repertoires. A line’s last move names its message in a comment.

## Italian Game

starter-italian = Italian Game
starter-italian-about = For White, if you like to start with e4, bring your pieces out quickly and play open positions.
starter-italian-two-knights = Your king is safe and e4 is firm, so take your time: play h3, bring your other knight to d2 and prepare d4.
starter-italian-early-d5 = Your rook eyes the e5 pawn while Black’s king is still at home, so chase the bishop with h3 and keep pressing.
starter-italian-quiet-game = Your rook and knight both attack the e5 pawn, so keep Black busy guarding it while your other knight comes to d2.
starter-italian-early-h6 = You have three pieces out and Black has none, so bring out your last bishop, castle and open the centre.
starter-italian-philidor = You have more room, so castle on the queen’s side, steady e4 with f3 and send your pawns towards Black’s king.
starter-italian-philidor-knight = Your queen guards e4 and you are pressing on e5, so bring out your bishop and castle on the queen’s side.
starter-italian-petrov-copycat = Your knight has uncovered a check and attacks the queen too, so take her next, even if she blocks on e7.
starter-italian-petrov = The knight on e4 is Black’s best piece, so loosen it with your rook on e1 and a pawn on c4.
starter-italian-damiano = The early f6 has cost Black a rook and two pawns for a knight, so bring your pieces out and get your king safe.
starter-italian-early-queen = You have four pieces out against a lone queen, so castle on the queen’s side and open the centre.
starter-italian-sicilian-check = Trading bishops has kept things simple, and your rook guards e4, so build a broad centre with d4.
starter-italian-sicilian-knight = You are ready to take the centre with d4, and if a pawn chases your bishop, it has a snug home on f1.
starter-italian-sicilian-e6 = Your bishop pins the knight, so castle, and take on c5 at a good moment to leave Black a lonely pawn on d5.
starter-italian-french = Your pawn on e5 cramps Black, so keep d4 well guarded and gain more room with b4 if you can.
starter-italian-scandinavian-home = Black’s queen went out and came home while you developed, so put your queen on e2 and aim a knight at e5.
starter-italian-scandinavian-check = Your pawn attacks the queen and both your knights are out, so castle and bring your bishop to f4.
starter-italian-scandinavian-a5 = Your bishop on d2 is lined up with Black’s queen, so look for a knight jump to d5 or e4 that uncovers it.
starter-italian-scandinavian-knight = Your king is safe and your pawn on d4 holds the centre, so gain room by chasing the knight with c4.
starter-italian-caro-kann = Both your bishops have fine diagonals, so bring your knights to f3 and d2, castle and aim for e5.
starter-italian-alekhine = You have more room and a safe king, so chase the knight with c4 and then bring your own to c3.
starter-italian-pirc = The kings are on opposite sides, so steady e4 with f3, offer a bishop trade on h6 and push your pawn to h4.
starter-italian-modern = Your pawn on f3 keeps the centre firm, so gain room with h4 and bring out the rest of your pieces.

## London System

starter-london = London System
starter-london-about = For White, if you like to start with d4 and reach the same calm, solid set-up in most games.
starter-london-knight-pin = Your bishop on e2 has broken the pin and your king is safe, so chase Black’s bishop with h3 and bring your other knight to d2.
starter-london-knights = Your bishop pins the knight on c6 and your own knight attacks it too, so be ready to take there and win a pawn.
starter-london-early-bishop = Your rook guards c2 against the knight’s fork, so chase that knight away with a3 and carry on developing.
starter-london-early-f6 = Black’s pawn has taken f6 from the knight, so add pressure on d5 with your knight on c3, then castle.
starter-london-classical = Your pawns on c3, d4 and e3 make a firm triangle, so bring your other knight to d2 and aim for e5.
starter-london-main-line = This is the full London set-up, so look to plant a knight on e5 and support it with a pawn on f4.
starter-london-bishop-out = Black’s bishop has left b7 behind and your queen attacks it; once it is guarded, bring your knight to f3.
starter-london-pyramid = Your knights and bishops are out and d4 is firm, so play h3 to give your bishop a home on h2, then castle.
starter-london-bishop-trade = Your pawns on d4 and f4 grip e5, so keep f4 guarded, castle and settle a knight on that square.
starter-london-mirror = Your pawn on c4 presses on the centre, so bring your bishop to e2 and castle, which ends the pin on your knight.
starter-london-early-c5 = Your queen guards b2 and Black’s pawn no longer attacks d4, so bring your knights out and prepare e4 or b3.
starter-london-kings-indian = Your bishop now has a safe home on h2, so castle, then support d4 with c3 and bring your other knight to d2.
starter-london-indian-d5 = Your bishop on d3 looks towards Black’s king, so meet c5 with c3 and aim a knight at e5.
starter-london-queens-indian = Black is aiming at e4, so cover it again with your knight on d2, then castle and play c3.
starter-london-e6-knight = Your knight and bishop can team up on c7 by way of b5; if Black stops that, bring out your other bishop and castle.
starter-london-e6-first = Black’s knight blocks the pawn on c7, so your centre is at ease: put your bishop on d3 and castle.
starter-london-englund = With the knight on c3, your queen guards the rook and the trap has failed, so chase Black’s queen with your rook on b1.
starter-london-d6-first = Black left you the centre and you took it, so steady e4 with f3, offer a bishop trade on h6 and push h4.
starter-london-knight-first = If Black trades on f4, take back with your pawn to grip e5; then bring your other knight to d2 and castle.
starter-london-modern = Black let you have two pawns in the centre, so support them with a rook on e1, and your bishop can still go to f4.
starter-london-c6-first = Black’s bishop no longer guards b7, so think of your queen on b3, then bring out your other bishop and castle.
starter-london-dutch = You have a good hold on e5 and a home on h2 for your bishop, so castle and gain room with c4.

## Open Game

starter-open-game = Open Game
starter-open-game-about = For Black against e4, if you like to claim your share of the centre with e5 and play with lively pieces.
starter-open-game-italian = If White takes your bishop, strike with d5; if White pushes to d5 instead, bring the bishop back to f6.
starter-open-game-italian-castles = Your king is safe and e5 is firm, so play a6 or a5 to give your bishop a quiet home on a7.
starter-open-game-italian-quiet = White gave two active pieces for a rook and a pawn, which suits you, so step your king back to g8 and keep developing.
starter-open-game-italian-knights = Your pawn on h6 keeps White’s pieces off g5, so castle in peace and offer a bishop trade on e6.
starter-open-game-ruy-lopez = Your king is safe and e5 is firm, so chase the bishop with your knight on a5 and gain room with c5.
starter-open-game-ruy-lopez-exchange = You have won the pawn back with check, so welcome a queen trade and bring your two bishops into the open.
starter-open-game-scotch-trade = White’s queen blocks the bishop to guard e5, so keep pressing that pawn, and meet c4 with your bishop on a6.
starter-open-game-scotch = You have struck back in the centre, so castle soon, and if White takes on d5, take back with your pawn from c6.
starter-open-game-scotch-gambit = Your knight stands proudly on e4, so when White takes on d4, guard your other knight with the bishop on d7.
starter-open-game-fork-trick = The pawn fork won your piece back and you have both bishops, so bring them out, and step your queen back if she is chased.
starter-open-game-four-knights = The two sides are mirror images, so stop copying now: if a bishop comes to g5, take the knight on c3.
starter-open-game-ponziani = Castling has put your rook behind your queen, and your pawn and knight join them against d4, so be ready to take there.
starter-open-game-bishops-opening = Your knight attacks the bishop and opens your queen’s view of d3, so bring your bishops out, guard e5 and castle.
starter-open-game-bishop-and-knight = Your queen attacks both the knight on e5 and the pawn on g2, so take whichever White leaves unguarded.
starter-open-game-wayward-queen = The quick mate has failed and White’s queen is back home, so open the centre and bring your bishops out.
starter-open-game-centre-game = White’s queen lost time and you have castled first, so put your rook on e8 and press on the e4 pawn.
starter-open-game-danish = You are two pawns up, so take no more: castle quickly, and if White pushes to e5, hit back with d5.
starter-open-game-vienna-knights = Your pawn on e5 gives you more room, so castle and support it with a rook on e8.
starter-open-game-vienna = You have traded a knight for White’s best bishop and struck in the centre, so bring your bishops out and castle.
starter-open-game-kings-gambit = Your knight on h5 guards the extra pawn on f4, so press on White’s centre, bring your bishop to e7 and castle.
starter-open-game-quiet-d3 = You have both bishops, and one of them pins the knight on c3, so castle and free the other with d6.
starter-open-game-early-queen = You have chased the queen home, and now both the bishop on c4 and the pawn on g4 are under attack, so take one next.

## Caro-Kann Defence

starter-caro-kann = Caro-Kann Defence
starter-caro-kann-about = For Black against e4, if you like sturdy pawns, a safe king and clear plans.
starter-caro-kann-advance = Your pawn and knight press on d4, so add your queen on b6 and bring your other knight to f5 by way of e7.
starter-caro-kann-advance-trade = White can take back on d4, but e5 has lost its pawn support, so bring your knights to e7 and c6 and go after it.
starter-caro-kann-advance-g4 = Your pawn on h5 halts the charge and frees h7 for your bishop, so prepare to strike at the centre with e6 and c5.
starter-caro-kann-advance-knight = White’s knight stops a pawn from supporting d4, so keep pressing there and bring your other knight to e7.
starter-caro-kann-advance-h4 = You have halted the pawn on h4 and traded bishops, so strike with c5 and steer a knight towards f5.
starter-caro-kann-panov = Your bishop pins the knight, so castle, then take on c4 at a good moment and play against the lonely pawn on d4.
starter-caro-kann-exchange-knight = Both of White’s knights are pinned, so play e6 and bring out your other bishop and knight.
starter-caro-kann-exchange = Your bishop is out and attacks the queen, so keep an eye on b7, then play e6 and offer a bishop trade on d6.
starter-caro-kann-exchange-c3 = Your bishop got out before e6 shut the door, so bring your knight to f6 and your other bishop to d6, then castle.
starter-caro-kann-classical = Your pawns are sound, so bring a knight to f6 and your bishop to e7, castle and prepare c5.
starter-caro-kann-classical-d2 = Your knight on d7 watches e5, so bring the other to f6, and if White takes on g6, take back with the pawn from h7.
starter-caro-kann-fantasy = Your knight holds e5 and your bishop pins White’s knight, so watch f7, bring out your other pieces and castle.
starter-caro-kann-knight-exchange = Your bishop is free and d5 is firm, so bring your knight to f6 and your other bishop to d6, then castle.
starter-caro-kann-knight-advance = The pawn on d4 is your target, so trade pawns there and bring your other knight to f5 by way of e7.
starter-caro-kann-two-knights = Your pawns hold the light squares in your bishop’s place, so keep developing, and meet e5 with your knight back to d7.
starter-caro-kann-early-bishop = White’s bishop is staring at your pawn on d5, so make it firm with e6, bring out your other bishop and castle.
starter-caro-kann-bishop-check = The check did no harm and you have a pin of your own, so play e6, bring out your other bishop and castle.
starter-caro-kann-queens-knight = You have two centre pawns to White’s one, so bring your other knight to c6 and your bishop to d6, then castle.
starter-caro-kann-early-f4 = White’s pawns hem in the bishop on c1 while yours is out, so press on d4 and b2 with your queen on b6.
starter-caro-kann-quiet-d3 = White’s quiet start gave you the centre, so support it with your bishop on d6 and castle.
starter-caro-kann-early-queen = White’s queen has taken her knight’s best square, so open the centre, and gain time by chasing her as you develop.
starter-caro-kann-wayward-queen = White’s queen must move for the fourth time, so use the time you have gained to develop and push on to d5.

## Queen’s Gambit Declined

starter-queens-gambit-declined = Queen’s Gambit Declined
starter-queens-gambit-declined-about = For Black against d4, if you like a firm foothold in the centre and simple, sound development.
starter-queens-gambit-declined-main-line = Both your bishops are in play and your king is safe, so bring your other knight to d7 and strike with c5.
starter-queens-gambit-declined-bishop-f4 = You have castled and struck at d4, so bring your other knight to c6, and if White takes on c5, your bishop can take back.
starter-queens-gambit-declined-pin = Trades give your pieces room, so if White takes on e7, take back with your queen, and then prepare c5.
starter-queens-gambit-declined-exchange = Your pawn on c6 makes d5 firm, so bring your other knight to d7 and your rook to e8, with an eye on e4.
starter-queens-gambit-declined-quiet = You made White’s bishop move twice and struck at d4, so play a6 and b5 and put your own bishop on b7.
starter-queens-gambit-declined-knight-first = Your pawn on b6 opens a door for the bishop, so put it on b7, bring your other knight to d7 and play c5.
starter-queens-gambit-declined-knight-pin = You have both bishops, so open the centre for them and add pressure on d4 with your knight on c6.
starter-queens-gambit-declined-catalan = If White’s queen takes on c4, chase her with b5 and put your bishop on b7 to face the one on g2.
starter-queens-gambit-declined-early-e3 = White’s pawn on c5 has come far, so chip away at it, meet b4 with a5 and offer a bishop trade on a6.
starter-queens-gambit-declined-early-exchange = The early trade freed your bishop and now both are out, so bring your knights into play and castle.
starter-queens-gambit-declined-early-c5 = White’s pawn chain is crumbling and your knight attacks the bishop, so keep pressing on c5 and d4 to win a pawn.
starter-queens-gambit-declined-london-knight = Your pawn attacks the queen, so if she trades on b6, take back to open your rook’s file, then bring your bishop to f5.
starter-queens-gambit-declined-late-gambit = Your pawn on d5 is firm and your bishop’s path is open, so bring it to f5 if you can, then castle.
starter-queens-gambit-declined-two-knights = White’s knight blocks the pawn on c2, so enjoy your extra room: bring your other knight to c6 or chase the bishop with c4.
starter-queens-gambit-declined-colle = Your knight and bishop both watch e5, so castle and prepare to push your pawn there.
starter-queens-gambit-declined-late-c4 = Your king is safe and you have an equal share of the centre, so bring your other knight to c6 and press on d4.
starter-queens-gambit-declined-stonewall = White’s wall of pawns leaves e4 weak, so put your other bishop on d6, castle and aim for that square.
starter-queens-gambit-declined-queens-knight = The check only traded off your hemmed-in bishop, so bring the other to d6, castle and put a rook on c8.
starter-queens-gambit-declined-jobava = Your pawn on a6 keeps White’s knight off b5, so bring your bishop to e7, castle and gain room with b5.
starter-queens-gambit-declined-veresov = Your knights guard each other and you have struck at d4, so break the pin with your bishop on e7 and castle.
starter-queens-gambit-declined-london = Your queen eyes b2, which White’s bishop left behind, and if White’s queen comes to b3, chase her with c4.
starter-queens-gambit-declined-blackmar-diemer = You are a pawn up with your bishop out, so shield f7 with e6, bring out the rest and castle.

## King’s Indian Defence

starter-kings-indian = King’s Indian Defence
starter-kings-indian-about = For Black against d4, if you like to castle first, let White have the centre and then fight back.
starter-kings-indian-classical = The centre is locked, so move your knight from f6, push a pawn to f5 and head for White’s king.
starter-kings-indian-classical-exchange = You have won the pawn back and uncovered your bishop, so if White takes your knight, take the one on e5.
starter-kings-indian-bishop-d3 = Your bishop pins the knight that guards d4, so add pressure there with your knight on c6 and a pawn on e5.
starter-kings-indian-four-pawns = White’s big centre is also a big target, so trade on d5 and put your rook on e8 to press on e4.
starter-kings-indian-samisch = You offer a pawn to open your bishop’s long diagonal, so bring your knight to c6 and aim for d4.
starter-kings-indian-averbakh = You have chased the bishop and struck at d4, so meet d5 with e6, and a capture on c5 with your queen on a5.
starter-kings-indian-knight-first = Your pawn on a5 holds back b4, so bring your knight to c5 by way of a6, and prepare f5.
starter-kings-indian-bishop-g5 = The bishop on h4 is far from the queen’s side, so press on d4 and bring your queen to a5 or b6.
starter-kings-indian-fianchetto = You have your share of the centre, so put your rook on e8 and blunt the bishop on g2 with c6.
starter-kings-indian-quiet = White held back, so you have struck with two pawns: trade on d4 and bring your other knight to c6.
starter-kings-indian-late-c4 = The centre is closed and c5 is a fine home for a knight, so take one there, then prepare f5.
starter-kings-indian-london-knight = White’s bishop has left b2 unguarded, so bring your queen to b6 and your other knight to c6.
starter-kings-indian-colle = Your pawn on g6 blunts White’s bishop, so guard c5 with your queen on c7 and keep pressing on d4.
starter-kings-indian-torre = Your pawn on c5 chips at the centre, so chase the bishop with h6 and bring your other knight to c6.
starter-kings-indian-london = Your knight attacks White’s favourite bishop, so trade it off if you can, and if it runs to g5, chase it with h6.
starter-kings-indian-queens-knight = White’s knight stops a pawn from coming to c3, so press on d4, and meet a capture on c5 with your queen on a5.
starter-kings-indian-veresov = Your king is safe and your knights guard each other, so strike with c5 and find your bishop a home on b7.
starter-kings-indian-early-e3 = You have an equal share of the centre, so trade pawns to open the long diagonal for your bishop on g7.
starter-kings-indian-trompowsky = You have both bishops in return for doubled pawns, so push to f5 and bring your knight to f6 by way of d7.
starter-kings-indian-early-d5 = White’s pawn on d5 has run too far, so go after it with your bishop on b7, and chase its guard with b4.
starter-kings-indian-early-e4 = You have won a pawn and your knight is guarded, so bring your bishops out and castle before looking for more.
