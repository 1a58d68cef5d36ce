#include "core/nibbles/champion/outlook.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "core/common/hash.hpp"
#include "core/nibbles/champion/plane.hpp"

namespace palestra::nibbles::champion {
namespace {

template <typename Cells>
class Race {
 public:
  Race(const Cells& free, const Ground::Bodies& bodies, Preset preset, int turn)
      : free_(free), bodies_(bodies), preset_(preset), turn_(turn), open_(free), ever_open_(free) {
    for (const int snake : {0, 1}) held_[snake].flip(bodies[snake].back());
    heads_ = held_[0] | held_[1];
    sources_ = held_;
  }

  Outlook run(std::array<Cells, 2>& held) {
    for (bool undecided = true; undecided;) {
      ++outlook_.moves;
      if (outlook_.moves > 1 && outlook_.moves <= horizon && !grows_on(preset_, turn_ + outlook_.moves - 2))
        release_tails();
      const Cells first = sources_[0].around() & open_;
      const Cells second = sources_[1].around() & open_;
      open_ = open_ - (first | second);
      undecided = advance<0>(first - second);
      undecided |= advance<1>(second - first);
      if (outlook_.moves == near_moves) count_held(Feature::near_cells);
      if (outlook_.moves == middle_moves) count_held(Feature::middle_cells);
    }
    if (outlook_.moves < near_moves) count_held(Feature::near_cells);
    if (outlook_.moves < middle_moves) count_held(Feature::middle_cells);
    const Cells reached_by_both = ever_open_ - (open_ | held_[0] | held_[1]);
    outlook_.contact = (reached_by_both | ((held_[0] - heads_).around() & held_[1] & ever_open_)).any();
    describe(reached_by_both);
    held = held_;
    if (preset_ != Preset::tron) count_waits();
    if (preset_ == Preset::lagash) count_late_cells();
    return outlook_;
  }

 private:
  /// Tails are followed move by move for this long.
  static constexpr int horizon = 64;
  static constexpr int near_moves = 3;
  static constexpr int middle_moves = 7;

  void count_held(int feature) {
    for (const int snake : {0, 1}) outlook_.features[snake][feature] = held_[snake].count();
  }

  void release_tails() {
    for (const std::span<const Spot> body : bodies_) {
      if (released_ + 1 >= body.size()) continue;
      open_.flip(body[released_]);
      ever_open_.flip(body[released_]);
    }
    ++released_;
  }

  /// Gives whether the snake may yet gain much.
  template <int snake>
  bool advance(const Cells& gains) {
    Cells& held = held_[snake];
    Features& features = outlook_.features[snake];
    held = held | gains;
    if (features[Feature::shut_in] != 0) return false;
    if (!can_turn_[snake]) {
      const Cells pairs = held & held.moved_right();
      can_turn_[snake] = (pairs & pairs.moved_down()).any();
    }
    sources_[snake] = can_turn_[snake] ? held : gains;
    if ((can_turn_[snake] ? gains & free_ : gains).any()) {
      features[Feature::farthest] = outlook_.moves;
      return true;
    }
    if (preset_ == Preset::tron || outlook_.moves >= horizon) return false;
    if (can_turn_[snake] && room_[snake] <= outlook_.moves) room_[snake] = held.count();
    const int used = Feature::all_room * outlook_.moves / std::max(room_[snake], outlook_.moves);
    features[Feature::room_used] = std::max(features[Feature::room_used], used);
    if (room_[snake] > outlook_.moves) return room_[snake] < horizon;
    features[Feature::shut_in] = 1;
    sources_[snake] = {};
    return false;
  }

  void describe(const Cells& reached_by_both) {
    const Cells ground = ever_open_ | heads_;
    const Cells left = ground.moved_right();
    const Cells right = ground.moved_left();
    const Cells above = ground.moved_down();
    const Cells below = ground.moved_up();
    const Cells bends = (left | right) & (above | below);
    const Cells corridors = ((left & right) | (above & below)) - bends;
    const Cells dead_ends = ground - (bends | corridors | heads_);
    for (const int snake : {0, 1}) {
      const Cells& held = held_[snake];
      Features& features = outlook_.features[snake];
      const int cells = features[Feature::cells] = held.count();
      const int power = std::bit_width(static_cast<unsigned>(cells)) - 1;
      features[Feature::log_cells] = 10 * power + (10 * cells >> power);
      features[Feature::edges] = (held & held.moved_right()).count() + (held & held.moved_down()).count();
      features[Feature::dead_ends] = (held & dead_ends).count();
      features[Feature::corridors] = (held & corridors).count();
      const Spot head = bodies_[snake].back();
      const int even_surplus = 2 * held.even_cells().count() - cells;
      // The path starts on the head's colour, so it can use one more cell of that.
      const int own_surplus = (x_of(head) + y_of(head)) % 2 == 0 ? even_surplus : -even_surplus;
      features[Feature::colour_surplus] = own_surplus > 0 ? own_surplus - 1 : -own_surplus;
      features[Feature::border_cells] =
          (held & (reached_by_both | (held_[1 - snake] - heads_)).around()).count();
      if (preset_ == Preset::tron) continue;
      features[Feature::tail_cells] = (held - free_).count() - 1;
      Cells tail;
      tail.flip(bodies_[snake][std::min(released_, bodies_[snake].size() - 1)]);
      features[Feature::own_tail] = (tail.around() & held).any() ? 1 : 0;
    }
  }

  /// A long snake's way out may open long after the race is over.
  void count_waits() {
    for (const int snake : {0, 1}) {
      const Cells beside = held_[snake].around();
      const std::size_t head = bodies_[snake].size() - 1;
      const std::size_t tail = std::min(released_, head);
      const auto first_beside = [&](std::span<const Spot> body, std::size_t last) {
        std::size_t place = tail;
        while (place < last && !beside.has(body[place])) ++place;
        return place;
      };
      const std::span<const Spot> other = bodies_[1 - snake];
      const std::size_t own = first_beside(bodies_[snake], head);
      Features& features = outlook_.features[snake];
      features[Feature::own_wait] = static_cast<int>(own - tail);
      features[Feature::least_wait] =
          static_cast<int>(first_beside(other, std::min(own, other.size())) - tail);
    }
  }

  /// In `lagash` a tail leaves a cell on every fifth move until the end, long after the race is over.
  void count_late_cells() {
    const std::size_t due =
        std::min(outlook_.features[0][Feature::cells], outlook_.features[1][Feature::cells]) /
        (growth_step - 1);
    while (released_ < due) release_tails();
    for (int move = 0; move < 2; ++move) {
      const Cells first = sources_[0].around() & open_;
      const Cells second = sources_[1].around() & open_;
      open_ = open_ - (first | second);
      sources_ = {first - second, second - first};
      for (const int snake : {0, 1}) outlook_.features[snake][Feature::late_cells] += sources_[snake].count();
    }
  }

  const Cells& free_;
  const Ground::Bodies& bodies_;
  Preset preset_;
  int turn_;
  Cells open_;
  Cells ever_open_;
  Cells heads_;
  std::array<Cells, 2> held_;
  /// The cells that each snake spreads from.
  std::array<Cells, 2> sources_;
  std::array<bool, 2> can_turn_{};
  /// How many cells each held when they were last counted.
  std::array<int, 2> room_{};
  std::size_t released_ = 0;
  Outlook outlook_;
};

template <typename Cells>
class PlaneGround : public Ground {
 public:
  explicit PlaneGround(Preset preset) : preset_(preset) {}

  void flip(Spot spot) override { free_.flip(spot); }

  [[gnu::flatten]] Outlook survey(const Bodies& bodies, int turn) override {
    return Race<Cells>(free_, bodies, preset_, turn).run(held_);
  }

  Region region(int snake) const override {
    Region rows{};
    for (int y = 0; y < Cells::side; ++y) rows[y] = held_[snake].row(y);
    return rows;
  }

  std::uint64_t region_key(int snake) const override {
    std::uint64_t key = 0;
    for (int y = 0; y < Cells::side; y += 2)
      key = (key ^ key >> 29 ^ held_[snake].row(y) ^ std::uint64_t{held_[snake].row(y + 1)} << 32) *
            golden_gamma;
    return key;
  }

 protected:
  Preset preset_;
  Cells free_;
  std::array<Cells, 2> held_;
};

// MinGW does not align the stack for these vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define PALESTRA_AVX2_GROUND
class Avx2Ground final : public PlaneGround<Plane<std::uint32_t, 32>> {
 public:
  using PlaneGround::PlaneGround;

  [[gnu::target("avx2"), gnu::flatten]] void flip(Spot spot) override { free_.flip(spot); }
  [[gnu::target("avx2"), gnu::flatten]] Outlook survey(const Bodies& bodies, int turn) override {
    return Race(free_, bodies, preset_, turn).run(held_);
  }
};
#endif

}  // namespace

std::unique_ptr<Ground> make_ground(int width, int height, Preset preset, [[maybe_unused]] Vectors vectors) {
  if (std::max(width, height) <= 16) return std::make_unique<PlaneGround<Plane<std::uint16_t, 16>>>(preset);
#ifdef PALESTRA_AVX2_GROUND
  if (vectors == Vectors::widest && __builtin_cpu_supports("avx2"))
    return std::make_unique<Avx2Ground>(preset);
#endif
  return std::make_unique<PlaneGround<Plane<std::uint32_t, 16>>>(preset);
}

}  // namespace palestra::nibbles::champion
