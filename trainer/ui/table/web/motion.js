// Cards move between the places of a game.

function withMotion(table, draw) {
  draw();
}
