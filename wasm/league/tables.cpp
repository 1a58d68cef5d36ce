#include "wasm/league/tables.hpp"

#include "wasm/browser/page.hpp"

namespace palestra::page {

bool Tables::Budget::allows_now() const {
  const double wait_ms = next_ms - browser::now_ms();
  if (wait_ms > 0) browser::request_frame(wait_ms);
  return wait_ms <= 0;
}

void Tables::Budget::spend_since(double start_ms, double multiple) {
  const double now_ms = browser::now_ms();
  // What fits in a frame is always done at once.
  next_ms = now_ms - start_ms < 8 ? 0 : now_ms + (now_ms - start_ms) * multiple;
}

void Tables::refresh(const league::League& league, bool may_wait) {
  const int played = league.draw().played_count();
  const bool urgent = acts_ != league.acts().size() || version_ == 0;
  if (may_wait && !urgent) return;
  const bool rate = urgent || (rated_ != played && (league.finished() || rating_budget_.allows_now()));
  if (rate) {
    const double start_ms = browser::now_ms();
    ratings_ =
        league::fit_ratings(league.draw().played(), league.draw().entrant_count(), league.settings().rate_by);
    rated_ = played;
    rating_budget_.spend_since(start_ms, 30);
  }
  if (!rate && (played_ == played || !table_budget_.allows_now())) return;

  const double start_ms = browser::now_ms();
  ++version_;
  played_ = played;
  acts_ = league.acts().size();
  rows_ = standings(league, ratings_);
  ranks_.resize(rows_.size());
  for (std::size_t rank = 0; rank < rows_.size(); ++rank)
    ranks_[rows_[rank].entrant] = static_cast<int>(rank);
  groups_ = cup_groups(league);
  listed_ = listed_matches(league);
  encounters_.clear();
  table_budget_.spend_since(start_ms, 20);
}

bool Tables::is_current(const league::League& league) const {
  return rated_ == league.draw().played_count() && acts_ == league.acts().size();
}

const std::vector<league::Encounter>& Tables::encounters_of(int entrant) {
  std::vector<league::Encounter>& row = encounters_[entrant];
  if (row.empty()) row = league::encounters_of(entrant, listed_, static_cast<int>(rows_.size()));
  return row;
}

}  // namespace palestra::page
