match-local = Play together
match-local-about = The first person has the mouse and the arrow keys, and the second W, A, S and D. Pads go to the last person first.
match-start = Start
match-rematch = Rematch
match-change = Game and seats
match-reset-score = Reset the score
match-person = Person
match-bot = Bot, skill { $skill }
match-bot-name = Bot { $seat }
match-player-name = Player { $seat }
match-mode = Mode
match-seats = Seats
match-teams = Teams
match-team = Team { $team }
match-wins = Rounds to win
match-map = Map
match-no-map = Plain
match-other-map = Own map
match-handicap = { $steps ->
    [0] No help
   *[other] Help { $steps }
}
match-round = { $wins ->
    [1] One round
   *[other] Round { $round } · first to { $wins }
}
match-scores = { $name } takes the round
match-team-scores = Team { $team } takes the round
match-nobody-scores = Nobody takes the round
match-rounds-won = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
match-winners = { $count ->
    [one] { $names } wins
   *[other] { $names } win
}
match-won-together = Cleared together!
match-modes = a match is played in one of these modes: { $modes }
match-teams-need-seats = --teams needs at least { $seats } seats
match-too-many-handicaps = --handicap has more numbers than there are seats
match-name = Name
