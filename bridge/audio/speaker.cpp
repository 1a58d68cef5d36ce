#include "bridge/audio/speaker.hpp"

#include <cstdlib>
#include <memory>

#include <SDL.h>
#include <SDL_mixer.h>
#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/pads/music/tracks.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace palestra::bridge {
namespace {

using pads::music::sample_rate;
using Stereo = std::vector<std::int16_t>;

/// 23 ms.
constexpr int buffer_frames = 1024;

/// Where there is no card, ALSA prints a screenful before we can say so in one line.
class MutedStderr {
#ifdef __linux__
 public:
  MutedStderr() {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~MutedStderr() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }

 private:
  int saved_ = dup(STDERR_FILENO);
#endif
};

bool open_sound_card() {
  [[maybe_unused]] const MutedStderr muted;
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // No change of format is allowed, so SDL converts to whatever the card wants.
  return SDL_Init(SDL_INIT_AUDIO) == 0 &&
         Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0;
}

Stereo both_sides(const std::vector<std::int16_t>& mono) {
  Stereo stereo(2 * mono.size());
  for (std::size_t index = 0; index < stereo.size(); ++index) stereo[index] = mono[index / 2];
  return stereo;
}

/// An MP3 encoder pads both ends with silence, which would be a gap in the loop.
CrossFader::Samples without_padding(CrossFader::Samples samples) {
  constexpr int max_padding_frames = sample_rate * 60 / 1000;
  const auto is_silent = [](CrossFader::Samples frame) {
    return std::abs(frame[0]) + std::abs(frame[1]) < 256;
  };
  for (int frames = 0; frames < max_padding_frames && samples.size() > 4; ++frames) {
    if (is_silent(samples.first(2))) samples = samples.subspan(2);
    if (is_silent(samples.last(2))) samples = samples.first(samples.size() - 2);
  }
  return samples;
}

/// A track is held whole, and an hour of MP3 is small only until it is decoded.
void refuse_if_too_long([[maybe_unused]] const std::string& path) {
#if SDL_MIXER_MAJOR_VERSION > 2 || SDL_MIXER_MINOR_VERSION >= 6
  const std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music(Mix_LoadMUS(path.c_str()), Mix_FreeMusic);
  if (music && Mix_MusicDuration(music.get()) > 60 * max_track_minutes) {
    throw InputError(
        fmt::format("--music: {} lasts over {} minutes. Use a shorter loop.", path, max_track_minutes));
  }
#endif
}

Stereo decode_track(const std::filesystem::path& file) {
  const std::string path = file.string();
  refuse_if_too_long(path);
  const std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk(Mix_LoadWAV(path.c_str()), Mix_FreeChunk);
  if (!chunk || chunk->alen < 4) {
    throw InputError(fmt::format("--music: cannot play {} ({}). Save it again as WAV, OGG, MP3 or FLAC.",
                                 path, chunk ? "it has no sound" : printable(Mix_GetError())));
  }
  CrossFader::Samples samples(reinterpret_cast<const std::int16_t*>(chunk->abuf), chunk->alen / 4 * 2);
  if (equal_ignoring_case(file.extension().string(), ".mp3")) samples = without_padding(samples);
  return {samples.begin(), samples.end()};
}

void render_music(void* fader, Uint8* bytes, int size) {
  const std::span stereo(reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / 2);
  static_cast<CrossFader*>(fader)->render(stereo);
}

}  // namespace

Speaker::Device::~Device() {
  if (is_open) Mix_CloseAudio();
  Mix_Quit();
  SDL_Quit();
}

Speaker::Speaker(const std::optional<TrackFiles>& files) {
  device_.is_open = open_sound_card();
  if (!device_.is_open) {
    failure_ = printable(SDL_GetError());
    return;
  }
  std::array<CrossFader::Samples, pads::track_count> views;
  for (const pads::Track track : pads::all_tracks) {
    const int index = pads::index_of(track);
    tracks_[index] = files ? decode_track((*files)[index]) : both_sides(pads::music::synthesise(track));
    views[index] = tracks_[index];
  }
  Mix_HookMusic(render_music, &fader_.emplace(views));
}

Speaker::~Speaker() {
  if (fader_) Mix_HookMusic(nullptr, nullptr);
}

void Speaker::play(std::optional<pads::Track> track) {
  if (fader_) fader_->play(track);
}

void Speaker::set_volume(int percent) {
  if (fader_) fader_->set_volume(percent);
}

}  // namespace palestra::bridge
