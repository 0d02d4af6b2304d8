package dev.deckle.studio.tool.strings;

import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The translation of another string, whose source is much like this one's.
 *
 * @param source the text that it is a translation of
 * @param likeness from 0 to 1, which only the very same text has
 */
public record Suggestion(StringKey key, String source, Translation translation, double likeness) {
  private static final int MOST = 3;
  private static final int MOST_COMPARED = 40;
  private static final double LEAST_LIKENESS = 0.5;
  private static final int BUCKETS = 1 << 14;

  private record Candidate(int row, double share) {}

  /** The likest first. It reads every source text, so it is not for the UI thread. */
  public static List<Suggestion> forRow(StringSheet sheet, int row, String tag) {
    String wanted = sheet.source(row).wording();
    BitSet runs = new BitSet(BUCKETS);
    for (int at = 0; at < wanted.length(); at++) {
      runs.set(runAt(wanted, at));
    }
    Set<String> offered = new HashSet<>();
    // Counting shared runs of letters is quick, and leaves a few to be compared word by word.
    return IntStream.range(0, sheet.keys().size())
        .filter(other -> other != row && !sheet.standing(other, tag).isUnfinished())
        .mapToObj(other -> new Candidate(other, share(runs, wanted, sheet.source(other).wording())))
        .filter(candidate -> candidate.share >= LEAST_LIKENESS / 2)
        .sorted(Comparator.comparingDouble(candidate -> -candidate.share))
        .limit(MOST_COMPARED)
        .map(candidate -> of(sheet, candidate.row, tag, wanted))
        .filter(found -> found.likeness >= LEAST_LIKENESS)
        .sorted(
            Comparator.<Suggestion>comparingDouble(found -> -found.likeness)
                .thenComparing(found -> !found.translation.reviewed()))
        .filter(found -> offered.add(found.translation.wording()))
        .limit(MOST)
        .toList();
  }

  private static Suggestion of(StringSheet sheet, int row, String tag, String wanted) {
    String source = sheet.source(row).wording();
    return new Suggestion(
        sheet.keys().get(row),
        source,
        sheet.cell(row, tag),
        source.equals(wanted) ? 1 : Math.min(0.99, WordDiff.likeness(source, wanted)));
  }

  private static double share(BitSet runs, String wanted, String other) {
    int longer = Math.max(wanted.length(), other.length());
    if (Math.min(wanted.length(), other.length()) * 3 <= longer) {
      return 0;
    }
    int shared = 0;
    for (int at = 0; at < other.length(); at++) {
      shared += runs.get(runAt(other, at)) ? 1 : 0;
    }
    return shared / (double) longer;
  }

  /** A hash of a letter and the one before. */
  private static int runAt(String text, int at) {
    return ((at == 0 ? ' ' : Character.toLowerCase(text.charAt(at - 1))) * 131
            + Character.toLowerCase(text.charAt(at)))
        % BUCKETS;
  }
}
