## Home

continue = Continue
turn-of =
    { $you ->
        [yes] Your turn
       *[no] { $name } to move
    }

## Games

notice-engine-late = Waiting for the engine. Your opponent loses no time meanwhile.
notice-ended-before = That game had already ended in another window, and that result stands.
notice-draw-too-early = { $name } says no to a draw: the game is still young.
notice-draw-better = { $name } likes this position, and plays on.

## During a game

practice = Practice
evaluation = Evaluation for White: { $score }
pause = Pause
paused = Paused. The clocks are stopped.
menu-title = This game
offer-draw = Offer a draw
share-game = Share game
resign-who = Who resigns?
resign-as = Resign as { $name }
resign-unplayed = The game has not begun, so it is dropped and counts for nothing.
draw-about = { $name }, do you agree?
draw-together = Call it a draw?
draw-together-about = { $white } and { $black }, do you both agree?
accept-draw = Accept draw

## After a game

result-rated = Your rating is now { $rating } ({ $change })
result-first-rating = Your first rating is { $rating }. It settles as you play.
result-counts = This game counts for your rating
result-aided = Played with help, so your rating stays as it is
result-coached = Played with the coach, so your rating stays as it is
next-opponent = Next: { $name }
next-step = Next step
hint-lead = Hint:
are-you-sure = Are you sure?
are-you-sure-about = Look at the board once more before this move stands.
spoken-are-you-sure = { $news } Are you sure?
overrule = Keep it
result-set-up = Played from your own position, so your rating stays as it is
result-odds = Played at odds, so your rating stays as it is
result-practice = This was practice. The game’s first result stands.

## Remarks. Those made during a game share a line with the clock, so they keep to 28 characters.

remark = “{ $words }”
remark-by = { $name }: “{ $words }”
bot-bilal-hello = I know how the horse goes!
bot-bilal-oops = Hey, I needed that one!
bot-bilal-gain = I got one! I got one!
bot-bilal-won = I won! Wait till I tell Ammi.
bot-bilal-drew = So we both win?
bot-bilal-lost = You’re really good. Again?
bot-nimra-hello = Quick, before the bell!
bot-nimra-oops = Oh! I didn’t see that.
bot-nimra-gain = Finders keepers!
bot-nimra-won = That was fun. Same time tomorrow?
bot-nimra-drew = Half each, like lunch.
bot-nimra-lost = Well played! Show me how you did that.
bot-ayesha-hello = Mind your king. Here I come!
bot-ayesha-oops = Let’s call it a sacrifice.
bot-ayesha-gain = One guard fewer!
bot-ayesha-won = What a fight! Another?
bot-ayesha-drew = All that smoke, and both kings standing.
bot-ayesha-lost = Next time I’ll look after my king. Maybe.
bot-hamza-hello = Rain again. Time for a game!
bot-hamza-oops = Clean bowled. Good ball!
bot-hamza-gain = Caught in the slips!
bot-hamza-won = Good match. You’ll get me in the next innings.
bot-hamza-drew = Five days and a draw. Proper cricket!
bot-hamza-lost = You hit me for six. Well played!
bot-zara-hello = Foundations first.
bot-zara-oops = That wall was load-bearing.
bot-zara-gain = I found a loose brick.
bot-zara-won = A good game. Shall we build another?
bot-zara-drew = Two sound houses.
bot-zara-lost = Beautifully put together. Well done.
bot-faisal-hello = Sit, sit. Tea is coming.
bot-faisal-oops = I was watching the kettle.
bot-faisal-gain = That goes well with tea.
bot-faisal-won = A fine game. The next cup is on me.
bot-faisal-drew = Even. We’ll split the bill.
bot-faisal-lost = Wah! The corner table is yours today.
bot-sana-hello = This won’t hurt a bit.
bot-sana-oops = I missed that symptom.
bot-sana-gain = That one had to come out.
bot-sana-won = You made me work. I prescribe a rematch.
bot-sana-drew = Both patients are stable.
bot-sana-lost = A very healthy game. Congratulations.
bot-ustad-hello = Come. Show me your chess.
bot-ustad-oops = Ah. Well seen.
bot-ustad-gain = Patience. Play on.
bot-ustad-won = Look through this game once. It has much to teach.
bot-ustad-drew = You held your ground. That is no small thing.
bot-ustad-lost = Shabash. Today I am the student.
