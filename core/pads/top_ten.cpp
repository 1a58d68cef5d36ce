#include "core/pads/top_ten.hpp"

#include <algorithm>
#include <utility>

#include "core/common/text.hpp"

namespace palestra::pads {
namespace {

bool ranks_above(const HighScore& a, const HighScore& b) {
  return a.hits != b.hits ? a.hits > b.hits : a.mean_reaction < b.mean_reaction;
}

HighScore read_high_score(JsonView entry) {
  return {.name = entry["name"].text(1024),
          .date = entry["date"].text(32),
          .hits = entry["hits"].integer(1),
          .misses = entry["misses"].integer(0),
          .best_streak = entry["best_streak"].integer(0),
          .best_reaction = entry["best_ms"].integer64(0),
          .mean_reaction = entry["mean_ms"].integer64(0)};
}

Json write_high_score(const HighScore& score) {
  return Json::object({{"name", score.name},
                       {"date", score.date},
                       {"hits", score.hits},
                       {"misses", score.misses},
                       {"best_streak", score.best_streak},
                       {"best_ms", score.best_reaction},
                       {"mean_ms", score.mean_reaction}});
}

}  // namespace

TopTen TopTen::read(JsonView document) {
  TopTen table;
  for (const Mode mode : {Mode::classic, Mode::arcade}) {
    for (const JsonView entry : document[mode_names[static_cast<int>(mode)]].items(top_ten_size)) {
      table.insert(mode, read_high_score(entry));
    }
  }
  return table;
}

Json TopTen::write() const {
  Json document = Json::object();
  for (std::size_t mode = 0; mode < lists_.size(); ++mode) {
    Json list = Json::array();
    for (const HighScore& score : lists_[mode]) list.push(write_high_score(score));
    document.set(mode_names[mode], std::move(list));
  }
  return document;
}

std::optional<int> TopTen::add(Mode mode, const Tally& tally, std::string_view name, std::string_view date) {
  if (tally.hits() == 0) return std::nullopt;
  return insert(mode, {.name = printable(trim(name), max_player_name_characters),
                       .date = std::string(date),
                       .hits = tally.hits(),
                       .misses = tally.misses(),
                       .best_streak = tally.best_streak(),
                       .best_reaction = tally.best_reaction().value_or(0),
                       .mean_reaction = tally.mean_reaction().value_or(0)});
}

void TopTen::restore(Mode mode, const std::vector<HighScore>& cleared) {
  for (HighScore& score : std::exchange(lists_[static_cast<int>(mode)], cleared))
    insert(mode, std::move(score));
}

std::optional<int> TopTen::insert(Mode mode, HighScore score) {
  std::vector<HighScore>& list = lists_[static_cast<int>(mode)];
  const auto place = std::upper_bound(list.begin(), list.end(), score, ranks_above) - list.begin();
  if (static_cast<std::size_t>(place) == top_ten_size) return std::nullopt;
  list.insert(list.begin() + place, std::move(score));
  if (list.size() > top_ten_size) list.pop_back();
  return static_cast<int>(place);
}

}  // namespace palestra::pads
