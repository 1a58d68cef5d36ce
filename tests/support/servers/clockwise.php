<?php
// The move of builtin:clockwise.
$question = json_decode(file_get_contents('php://input'), true);
$snake = $question['snake'];
$steps = ['Up' => [0, -1], 'Right' => [1, 0], 'Down' => [0, 1], 'Left' => [-1, 0]];
$ahead = $steps[$snake['direction']];
foreach ([$snake['direction'], ...array_keys($steps)] as $way) {
    [$dx, $dy] = $steps[$way];
    $cell = $question['space']['map'][$snake['x'] + $dx][$snake['y'] + $dy] ?? 1;
    if ($cell === 0 && [-$dx, -$dy] !== $ahead) exit(json_encode(['direction' => $way]));
}
