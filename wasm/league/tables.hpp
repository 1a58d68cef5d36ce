#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/league/standings.hpp"

namespace palestra::page {

/// What the views derive from a league, kept between frames. In a large league it is renewed only as often as
/// leaves most of the time for drawing and for the Workers' results.
class Tables {
 public:
  /// Call it before each use: a host's act can end the life of the matches that it points to.
  /// With `may_wait` it renews nothing unless it must.
  void refresh(const league::League& league, bool may_wait = false);
  bool is_current(const league::League& league) const;
  /// Goes up with each renewal.
  int version() const { return version_; }

  /// Best first.
  const std::vector<league::Row>& rows() const { return rows_; }
  /// From 0.
  int rank_of(int entrant) const { return ranks_[entrant]; }
  const std::vector<league::Group>& groups() const { return groups_; }
  const std::vector<const league::Match*>& listed() const { return listed_; }
  const std::vector<league::Encounter>& encounters_of(int entrant);

 private:
  /// Lets a task run again once a multiple of its last cost has passed.
  struct Budget {
    bool allows_now() const;
    void spend_since(double start_ms, double multiple);
    double next_ms = 0;
  };

  int version_ = 0;
  int played_ = -1;
  int rated_ = -1;
  std::size_t acts_ = 0;
  Budget table_budget_;
  Budget rating_budget_;
  std::vector<league::Rating> ratings_;
  std::vector<league::Row> rows_;
  std::vector<int> ranks_;
  std::vector<league::Group> groups_;
  std::vector<const league::Match*> listed_;
  std::map<int, std::vector<league::Encounter>> encounters_;
};

}  // namespace palestra::page
