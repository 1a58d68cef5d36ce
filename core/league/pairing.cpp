#include "core/league/pairing.hpp"

#include <algorithm>
#include <numeric>

namespace palestra::league {
namespace {

/// Keeps a maximum matching with Edmonds' blossom algorithm, while pairs are fixed from the top down. Trying
/// partners with backtracking would take exponential time in the late rounds of a Swiss.
class Pairer {
 public:
  Pairer(int count, const std::function<bool(int, int)>& allowed)
      : count_(count), allowed_(allowed), partner_(count, unpaired), fixed_(count) {}

  std::vector<int> solve() {
    if (pair_greedily()) return partner_;
    bool everybody = true;
    for (int player = 0; player < count_; ++player) {
      if (partner_[player] == unpaired && !augment(player)) everybody = false;
    }
    for (int player = 0; everybody && player < count_; ++player) {
      if (!fixed_[player]) fix_earliest_partner(player);
    }
    return partner_;
  }

 private:
  void join(int a, int b) {
    partner_[a] = b;
    partner_[b] = a;
  }

  bool pair_greedily() {
    bool everybody = true;
    for (int player = 0; player < count_; ++player) {
      for (int other = player + 1; other < count_ && partner_[player] == unpaired; ++other) {
        if (partner_[other] == unpaired && allowed_(player, other)) join(player, other);
      }
      if (partner_[player] == unpaired) everybody = false;
    }
    return everybody;
  }

  void fix_earliest_partner(int player) {
    fixed_[player] = true;
    for (int other = player + 1; other < partner_[player]; ++other) {
      if (fixed_[other] || !allowed_(player, other)) continue;
      // This pair is possible if the two that it leaves alone can be paired again among the rest.
      const int left = partner_[player];
      const int right = partner_[other];
      join(player, other);
      fixed_[other] = true;
      partner_[left] = partner_[right] = unpaired;
      if (allowed_(left, right)) join(left, right);
      if (partner_[left] != unpaired || augment(left)) break;
      fixed_[other] = false;
      join(player, left);
      join(other, right);
    }
    fixed_[partner_[player]] = true;
  }

  /// Looks for an alternating path from `root` to another unpaired player, and flips it.
  bool augment(int root) {
    parent_.assign(count_, unpaired);
    queued_.assign(count_, false);
    base_.resize(count_);
    std::iota(base_.begin(), base_.end(), 0);
    queue_.clear();
    enqueue(root);
    std::vector<int> alone;
    for (int player = 0; player < count_; ++player) {
      if (player != root && partner_[player] == unpaired) alone.push_back(player);
    }
    // Most players have not met, so a path nearly always ends at once. Asking first saves growing the tree.
    const auto ends_path = [&](int from) {
      const auto end = std::find_if(alone.begin(), alone.end(), [&](int to) { return allowed_(from, to); });
      if (end == alone.end()) return false;
      parent_[*end] = from;
      flip_path(*end);
      return true;
    };
    std::size_t asked = 0;
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
      const int from = queue_[next];
      // From the bottom up, so that a repair at the foot of the table leaves the pairs above it alone.
      for (int to = count_ - 1; to >= -1; --to) {
        while (asked < queue_.size()) {
          if (ends_path(queue_[asked++])) return true;
        }
        if (to >= 0) follow_edge(from, to);
      }
    }
    return false;
  }

  void follow_edge(int from, int to) {
    if (fixed_[to] || base_[from] == base_[to] || partner_[from] == to || !allowed_(from, to)) return;
    if (queued_[to]) {
      shrink_blossom(from, to);
    } else if (parent_[to] == unpaired) {
      parent_[to] = from;
      enqueue(partner_[to]);
    }
  }

  void enqueue(int player) {
    if (!queued_[player]) queue_.push_back(player);
    queued_[player] = true;
  }

  void flip_path(int end) {
    while (end != unpaired) {
      const int next = partner_[parent_[end]];
      join(end, parent_[end]);
      end = next;
    }
  }

  int common_base(int a, int b) const {
    std::vector<bool> above_a(count_);
    for (a = base_[a]; partner_[a] != unpaired; a = base_[parent_[partner_[a]]]) above_a[a] = true;
    above_a[a] = true;
    for (b = base_[b]; !above_a[b];) b = base_[parent_[partner_[b]]];
    return b;
  }

  void shrink_blossom(int a, int b) {
    const int base = common_base(a, b);
    std::vector<bool> inside(count_);
    const auto mark_side = [&](int player, int child) {
      for (; base_[player] != base; player = parent_[child]) {
        inside[base_[player]] = inside[base_[partner_[player]]] = true;
        parent_[player] = child;
        child = partner_[player];
      }
    };
    mark_side(a, b);
    mark_side(b, a);
    for (int player = 0; player < count_; ++player) {
      if (!inside[base_[player]]) continue;
      base_[player] = base;
      enqueue(player);
    }
  }

  int count_;
  const std::function<bool(int, int)>& allowed_;
  std::vector<int> partner_;
  std::vector<bool> fixed_;
  // The search tree of one augment.
  std::vector<int> parent_;
  std::vector<int> base_;
  std::vector<int> queue_;
  std::vector<bool> queued_;
};

}  // namespace

std::vector<int> pair_in_order(int count, const std::function<bool(int, int)>& allowed) {
  return Pairer(count, allowed).solve();
}

}  // namespace palestra::league
