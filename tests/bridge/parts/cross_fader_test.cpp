#include "bridge/audio/cross_fader.hpp"

#include <cstdlib>
#include <vector>

#include "core/common/random.hpp"
#include "tests/support/testing.hpp"

using palestra::bridge::CrossFader;
using palestra::pads::Track;

namespace {

using Pcm = std::vector<std::int16_t>;

Pcm render_frames(CrossFader& fader, int frames) {
  Pcm stereo(2 * static_cast<std::size_t>(frames), 99);
  fader.render(stereo);
  return stereo;
}

}  // namespace

TEST_CASE("a track loops sample for sample") {
  const Pcm track = {1, -1, 2, -2, 3, -3};
  CrossFader fader({track, track, track, track});
  CHECK(render_frames(fader, 2) == Pcm{0, 0, 0, 0});
  fader.play(Track::happy);
  render_frames(fader, 30'000);
  CHECK(render_frames(fader, 7) == Pcm{1, -1, 2, -2, 3, -3, 1, -1, 2, -2, 3, -3, 1, -1});
}

TEST_CASE("halfway through a change both tracks sound") {
  const Pcm left = {20'000, 0};
  const Pcm right = {0, 20'000};
  CrossFader fader({left, right, left, left});
  fader.play(Track::calm);
  render_frames(fader, 30'000);
  fader.play(Track::fast);
  render_frames(fader, 6615);
  for (const int side : render_frames(fader, 1)) CHECK(std::abs(side - 10'000) < 20);
  fader.play(std::nullopt);
  render_frames(fader, 30'000);
  CHECK(render_frames(fader, 1) == Pcm{0, 0});
}

TEST_CASE("no run of changes makes a click") {
  const Pcm high = {30'000, 0};
  const Pcm low = {-30'000, 0};
  CrossFader fader({high, low, high, low});
  palestra::Random random(1);
  fader.play(Track::calm);
  int last = 0;
  int largest_step = 0;
  for (int change = 0; change < 200; ++change) {
    const Pcm stereo = render_frames(fader, 1 + random.below(8000));
    for (std::size_t at = 0; at < stereo.size(); at += 2) {
      largest_step = std::max(largest_step, std::abs(stereo[at] - last));
      last = stereo[at];
    }
    fader.play(palestra::pads::all_tracks[random.below(4)]);
    fader.set_volume(random.below(101));
  }
  CHECK(largest_step > 0);
  CHECK(largest_step < 16);
}
