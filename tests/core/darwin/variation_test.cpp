#include "core/darwin/evolution/variation.hpp"

#include "core/darwin/dna/parser.hpp"
#include "tests/core/darwin/free_lab.hpp"
#include "tests/core/darwin/random_dna.hpp"

namespace palestra::darwin {
namespace {

/// Whatever is changed, the text must load to just the variant's words.
void check_variants(const Dna& dna, Seed seed, int changes) {
  const Variation variation(dna);
  CHECK(dna_of(variation.text_of(variation.original())).genome->hash == dna.genome->hash);
  Random random(seed);
  Variation::Variant mother = variation.original();
  Variation::Variant father = mother;
  for (int i = 0; i < changes; ++i) {
    mother = variation.mutated(mother, random);
    father = variation.mutated(variation.crossed(father, mother, random), random);
    const std::string text = variation.text_of(father);
    const ParsedDna parsed = parse_dna(text, "child");
    CAPTURE(text);
    REQUIRE(parsed.words.size() <= father.size());
    REQUIRE(parsed.words.size() + parsed.definitions.size() + 1 >= father.size());
  }
}

TEST_CASE("bred variants of our bots, of random bots and of the community's all load") {
  Random random(1);
  for (const std::string name : {"hunter", "swarm", "champion"})
    check_variants(dna_of(testing::read_source_file("web/bots/" + name + ".txt")), 1, 30);
  for (Seed seed = 0; seed < 20; ++seed)
    check_variants(dna_of(seed % 2 == 0 ? random_bot(random) : random_words(random, 30)), seed, 8);
  for (const std::string& path : community_paths())
    check_variants(load_dna(testing::read_whole_file(path), path), 1, 2);
}

TEST_CASE("breeding never changes an address or a badge, and marks each line that it changes") {
  const std::string text =
      "def spot 60\ndef pace 20\nstart\n  77 .out1 store ' A badge.\n  .pace .spot store\nstop\n";
  const Variation variation(dna_of(text));
  CHECK(variation.text_of(variation.original()) == text);
  Random random(1);
  int paces = 0;
  for (int i = 0; i < 200; ++i) {
    const std::string child = variation.text_of(variation.mutated(variation.original(), random));
    CAPTURE(child);
    REQUIRE(child.starts_with("def spot 60\n"));
    REQUIRE(testing::contains(child, "77 .out1 store"));
    REQUIRE(testing::contains(child, "' bred: "));
    paces += testing::contains(child, "' bred: was def pace 20\ndef pace ") ? 1 : 0;
  }
  CHECK(paces > 80);
}

}  // namespace
}  // namespace palestra::darwin
