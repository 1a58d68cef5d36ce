#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "wasm/browser/page.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/darwin/evolve/world_watcher.hpp"

namespace palestra::page::darwin_page {

constexpr std::array<std::string_view, 4> ready_world_names{"meadow", "seasons", "pond", "feud"};

struct StoredWorld {
  std::string id;
  std::string name;
  int cycle = 0;
  int bots = 0;
  Seed seed = 0;
};

/// The page's handle on a world that a Worker runs, and on those that the browser keeps. Every world that is
/// opened is stored as it goes. If one cannot be opened, the person is told and the one in view goes on.
class LiveWorld {
 public:
  LiveWorld();

  void open_ready(std::string_view name, Seed seed);
  /// A saved world, or a scenario whose DNA is among `beside` or in the library.
  void open_file(const browser::File& file, const std::vector<browser::File>& beside);
  void open_stored(const StoredWorld& stored);
  /// The one that was run last, unless one is open by the time that the list has been read.
  void open_latest();
  /// It offers to bring it back.
  void remove(const StoredWorld& stored);
  /// Called when the first frame of another world has come.
  std::function<void()> on_opened;

  /// The latest first.
  const std::vector<StoredWorld>& stored() const { return stored_; }
  /// Null until a world is open.
  const WorldFrame* frame() const { return frame_ ? &*frame_ : nullptr; }
  const std::string& name() const { return name_; }
  /// Its id among the stored.
  const std::string& id() const { return id_; }
  bool paused() const { return paused_; }
  /// Whether the frame shows the outcome of every command, and the browser has stored all that it was given.
  bool settled() const { return answered_ == order_ && writes_ == 0 && reads_ == 0 && controls == sent_; }

  void set_paused(bool paused);
  void step();
  /// {"settings", "bots"}, as in a scenario.
  void change(Json what);
  void examine(int line, Subject subject, std::int64_t subspecies = 0);
  /// `kind` is the file's ending: world, json, csv or html.
  void save_file(std::string_view kind);

  /// Call it after drawing: it sends `controls` if they have changed, and asks for the next frame.
  void drawn();
  WorldControls controls;

 private:
  using FindDna = std::function<std::string(const std::string& file_name)>;
  void open_scenario(const browser::File& file, const FindDna& find_dna, Seed seed, bool stops);
  void open(Json order, std::string_view bytes, const std::string& session,
            const std::string& stored_id = {});
  void command(std::string_view name, Json details = Json::object(), std::string_view bytes = {});
  void receive(JsonView data, const std::string& bytes);
  void take_frame(JsonView data, const std::string& bytes);
  void store(const std::string& session, JsonView summary, const std::string& bytes);
  void read_list();

  std::optional<browser::Worker> worker_;
  std::optional<WorldFrame> frame_;
  std::string name_;
  std::string id_;
  std::string session_;
  /// Of the world that was last asked for.
  struct Opening {
    std::string id;
    std::optional<std::int64_t> stop_at;
  } opening_;
  WorldControls sent_;
  bool paused_ = false;
  bool frame_is_new_ = false;
  /// Commands are numbered: the last one sent, and the last one answered.
  int order_ = 0;
  int answered_ = 0;

  std::vector<StoredWorld> stored_;
  int reads_ = 0;
  int writes_ = 0;
  bool wants_latest_ = false;
  bool warned_ = false;
  browser::Subscription list_changes_;
};

/// The name of a ready world in the page's language; any other as it is.
std::string world_title(const std::string& name);

}  // namespace palestra::page::darwin_page
