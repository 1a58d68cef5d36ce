#include "core/games/film.hpp"

#include <algorithm>

namespace palestra::games {

Film::Film(int width, int height)
    : width_(width), height_(height), cells_(width * height), shown_(width * height) {}

void Film::paint(int x, int y, std::uint8_t cell) {
  if (x >= 0 && x < width_ && y >= 0 && y < height_) cells_[y * width_ + x] = cell;
}

void Film::end_frame(int moment) {
  std::string& frame = frames_.emplace_back();
  std::size_t unchanged = 0;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if (cells_[i] == shown_[i]) {
      ++unchanged;
      continue;
    }
    frame.append(unchanged / 64, '~')
        .append({static_cast<char>('0' + unchanged % 64), static_cast<char>('0' + cells_[i])});
    unchanged = 0;
  }
  moments_.push_back(moment);
  shown_.swap(cells_);
  std::fill(cells_.begin(), cells_.end(), empty);
}

void Film::end_round(std::optional<int> winner) {
  rounds_.push_back(
      Json::object({{"last_frame", frames_.size() - 1}, {"winner", winner ? Json(*winner) : Json()}}));
}

Json Film::to_json() const {
  Json json = Json::object({{"width", width_},
                            {"height", height_},
                            {"moments", Json::array_of(moments_)},
                            {"frames", Json::array_of(frames_)}});
  if (!rounds_.empty()) json.set("rounds", Json::array_of(rounds_));
  return json;
}

}  // namespace palestra::games
