package dev.deckle.studio.tool.strings;

import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far one string has come in one language.
 *
 * @param lacksForms whether it is a plural that has some of its forms but not all that it needs
 */
public record CellState(Translation.State state, boolean doubted, boolean lacksForms) {
  /** Every standing that there is, each at its index. */
  static final List<CellState> ALL =
      Arrays.stream(Translation.State.values())
          .flatMap(
              state ->
                  IntStream.range(0, 4)
                      .mapToObj(marks -> new CellState(state, marks >= 2, marks % 2 == 1)))
          .toList();

  static CellState of(StringKey key, String tag, Translation translation, Translation source) {
    return new CellState(
        translation.state(source),
        translation.doubted(),
        key.plural()
            && !translation.isEmpty()
            && Plurals.of(tag).needed().stream()
                .anyMatch(form -> translation.text(form).isEmpty()));
  }

  public boolean isUnfinished() {
    return doubted
        || lacksForms
        || state == Translation.State.MISSING
        || state == Translation.State.OUTDATED;
  }

  @SuppressWarnings("EnumOrdinal") // It is never stored.
  byte index() {
    return (byte) (state.ordinal() * 4 + (doubted ? 2 : 0) + (lacksForms ? 1 : 0));
  }
}
