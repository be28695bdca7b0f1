## The setting

reminders = Reminders
remind-me = Remind me each day
remind-me-about = Of the daily puzzle and mistakes that are due, unless you have done them
reminders-blocked = Your phone is blocking them. Allow Bisaat’s notifications in the phone’s settings.
reminder-time = Time of day
reminder-hour = { $hour }:00

## What they say

reminder-daily = Today’s puzzle is waiting for you.
reminder-both = Today’s puzzle is waiting, and { $due ->
        [one] one of your mistakes is
       *[other] { $due } of your mistakes are
    } due for another try.

## Games over days

warn-me = Warn me before a deadline
warn-me-about = In games that have days for each move
reminder-your-move = Your time is running out in a game with a friend.
reminder-game = Your game with a friend
reminder-may-be-your-move = If your friend has moved, your time is running out. Take a look.
