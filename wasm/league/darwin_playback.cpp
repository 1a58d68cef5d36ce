#include "wasm/league/playback.hpp"

namespace palestra::page {

std::unique_ptr<Playback> make_darwin_playback(const Contest&, const league::Match&, std::vector<Look>) {
  return nullptr;
}

}  // namespace palestra::page
