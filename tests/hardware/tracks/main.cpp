// Writes one of our tracks to stdout as raw mono samples, for tests to find in captured audio. To listen:
//   write-track happy | play -t s16 -r 44100 -c 1 -
#include <cstdio>

#include "core/common/text.hpp"
#include "core/pads/music/tracks.hpp"

int main(int argc, char** argv) try {
  using namespace palestra::pads;
  const auto samples =
      music::synthesise(all_tracks[palestra::choose_name(argc > 1 ? argv[1] : "", track_names)]);
  std::fwrite(samples.data(), sizeof samples[0], samples.size(), stdout);
} catch (const std::exception& error) {
  std::fprintf(stderr, "write-track: %s\n", error.what());
  return 2;
}
