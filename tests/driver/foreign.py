"""What every way of installing the game has to deliver."""

from .program import keys


def play_a_german_turn(program):
    program.window("Neues Spiel").await_focus()
    keys("Return")
    first = program.window("Spieler 1").await_focus()
    first.find("Würfel 1, nicht geworfen")
    first.click(first.find("5 Würfel werfen", "button"))
    first.click(first.find("Chance, ergäbe", "button"))
    first.find(r"Chance, \d+ eingetragen")
    return program.window("Spieler 2").await_focus()
