#include "wasm/nibbles/board_view.hpp"

namespace palestra::page {
namespace {

using nibbles::Cell;

/// One bar for each straight stretch.
void draw_body(const BoardFrame& frame, const nibbles::Board& board, int seat, ui::Color color) {
  const std::vector<Cell> body = board.body(seat);
  Cell from = body.front();
  for (const Cell cell : body) {
    if (cell != body.back() && board.exit_of(cell) == board.exit_of(from)) continue;
    draw_stretch(frame, box_of(frame, from), box_of(frame, cell), color);
    from = cell;
  }
}

}  // namespace

ImVec2 heading_of(nibbles::Direction direction) {
  const Cell step = neighbour({0, 0}, direction);
  return {static_cast<float>(step.x), static_cast<float>(step.y)};
}

void draw_snakes(const BoardFrame& frame, const nibbles::Game& game, std::span<const Look> looks,
                 bool name_tags) {
  const nibbles::Board& board = game.board();
  std::vector<int> seats;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    if (board.snake(seat).alive) seats.push_back(seat);
  }
  for (const int seat : seats) {
    const float dimming = game.loss_of(seat) != nullptr ? 0.45F : 0;
    draw_body(frame, board, seat, ui::mix(looks[seat].color, ui::color::panel, dimming));
  }
  for (const int seat : seats) {
    if (name_tags) draw_name_tag(frame, box_of(frame, board.snake(seat).head).center(), looks[seat]);
  }
  for (const int seat : seats) {
    const nibbles::Snake& snake = board.snake(seat);
    draw_head(frame, box_of(frame, snake.head).center(), heading_of(snake.direction), looks[seat]);
  }
  for (const nibbles::Loss& loss : game.losses()) {
    const bool on_head = is_fault(loss.cause) || loss.cause == nibbles::Cause::head_on;
    draw_crash(frame, box_of(frame, loss.cell).center(), on_head, looks[loss.seat]);
  }
}

void draw_board(ui::Rect area, const nibbles::Game& game, std::span<const Look> looks) {
  const BoardFrame frame(area, game.board().width(), game.board().height());
  draw_board_floor(frame);
  draw_snakes(frame, game, looks);
}

}  // namespace palestra::page
