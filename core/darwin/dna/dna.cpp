#include "core/darwin/dna/dna.hpp"

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/parser.hpp"

namespace palestra::darwin {

Dna load_dna_or_blank(std::string_view bytes, std::string_view name) {
  check_size(bytes.size(), max_dna_bytes, name);
  Dna dna{std::string(name), decode_text(bytes, name)};
  // Replays and journals keep it as UTF-8, which may be longer, and must be able to load it again.
  check_size(dna.text.size(), max_dna_bytes, name);
  const ParsedDna parsed = parse_dna(dna.text, name);
  std::vector<Token> tokens;
  tokens.reserve(parsed.words.size());
  for (const SourceWord& word : parsed.words) tokens.push_back(word.token);
  for (const TokenRange& gene : find_genes(tokens)) {
    dna.gene_lines.push_back(parsed.words[gene.first].line);
    const auto number = static_cast<std::uint16_t>(dna.gene_lines.size());
    for (int at = gene.first; at < gene.end; ++at) tokens[at].origin = number;
  }
  dna.genome = std::make_shared<const Genome>(std::move(tokens));
  return dna;
}

Dna load_dna(std::string_view bytes, std::string_view name) {
  Dna dna = load_dna_or_blank(bytes, name);
  if (trim(dna.text).empty()) {
    throw InputError(Message("dna.empty").at(name));
  }
  return dna;
}

Dna load_dna_in(JsonView text, std::string_view name) {
  const std::string& bytes = text.text();
  try {
    return load_dna_or_blank(bytes, name);
  } catch (const InputError& error) {
    text.fail(error.message());
  }
}

Dna league_alga() {
  // Bots know food by its signature, so this must store to .aimdx once and read no eye.
  return load_dna(R"(' Split in half when rich.
cond 5000 *.nrg < start 50 .repro store stop
' Unless anchored, turn up to a quarter either way, so that children land all around.
cond 0 *.fixpos = start -314 628 rnd add .aimdx store stop
)",
                  "Algae");
}

}  // namespace palestra::darwin
