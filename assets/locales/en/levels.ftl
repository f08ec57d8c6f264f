link-level-name = { $level ->
    [1] Biscuit
    [2] Heart
    [3] Fish
    [4] Key
    [5] Cottage
    [6] Middle
    [7] Cat
    [8] Mountain
    [9] Teapot
    [10] Icicles
    [11] Balloon
    [12] Pennant
    [13] Sailboat
    [14] Comet
    [15] Snail
    [16] Panda
    [17] Pine
    [18] Lantern
    [19] Butterfly
    [20] Crab
    [21] Saucer
    [22] Turtle
    [23] Hourglass
    [24] Rocket
    [25] Fortune
    [26] Lightning
    [27] Whale
    [28] Dolphin
    [29] Owl
    [30] Double Joy
    [31] Pagoda
    [32] Steam Train
    [33] Elephant
    [34] Tiger
    [35] Castle
   *[36] Dragon
}
snake-level-name = { $level ->
    [1] Four Stones
    [2] Avenue
    [3] Frame
    [4] Fountain
    [5] Wormhole
    [6] Crossroads
    [7] Orchard
    [8] Smile
    [9] Slalom
    [10] Diamond
    [11] Bow Tie
    [12] Twin Lakes
    [13] Courtyard
    [14] Colonnade
    [15] Waves
    [16] Four Rooms
    [17] Coin
    [18] Islands
    [19] Switchback
    [20] Lattice
    [21] Four Seasons
    [22] Fret
    [23] Honeycomb
   *[24] Palace
}
