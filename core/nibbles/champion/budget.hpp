#pragma once

#include "core/nibbles/champion/search.hpp"

namespace palestra::nibbles::champion {

/// The work, or the time, that a search has left.
class Budget {
 public:
  Budget(const Circumstances& circumstances, std::int64_t work)
      : circumstances_(circumstances), left_(work) {}

  void spend(int work) {
    constexpr int work_between_looks = work_per_ms / 8;
    left_ -= work;
    bool late = false;
    if (circumstances_.out_of_time && (since_look_ += work) > work_between_looks) {
      since_look_ = 0;
      late = circumstances_.out_of_time();
    }
    is_spent_ = may_stop_ && (is_spent_ || late || left_ < 0);
  }
  /// The first pass of a search always ends, so that there is a move.
  void allow_stop() { may_stop_ = true; }
  bool is_spent() const { return is_spent_; }

 private:
  const Circumstances& circumstances_;
  std::int64_t left_;
  int since_look_ = 0;
  bool may_stop_ = false;
  bool is_spent_ = false;
};

}  // namespace palestra::nibbles::champion
