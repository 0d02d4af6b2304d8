package dev.deckle.shared.validation;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.paint.Artwork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists what is wrong with every string in every language. These only warn. Safe on any thread. */
public final class StringChecks {
  private final TranslationChecks cells;

  private final Map<String, List<Problem>> byLanguage = new HashMap<>();
  private @Nullable Resolution checked;

  public StringChecks(Artwork files) {
    cells = new TranslationChecks(files);
  }

  /**
   * Reads again only the languages that have been changed, so long as nothing else has that bears
   * on strings.
   */
  public synchronized List<Problem> of(Project stored) {
    Resolution now = checked == null ? Resolution.of(stored) : checked.next(stored);
    Project project = now.project();
    if (checked != null) {
      byLanguage.keySet().removeIf(StringChanges.between(checked.project(), project)::reach);
    }
    checked = now;
    List<LanguageReview> reviews =
        project.languages().stream()
            .filter(language -> !byLanguage.containsKey(language.tag()))
            .map(language -> new LanguageReview(project, language))
            .toList();
    // String by string, so that where one is shown is found once for all its languages.
    project.stringKeys().forEach(key -> reviews.forEach(review -> review.read(key, cells)));
    reviews.forEach(review -> byLanguage.put(review.tag(), review.problems()));
    return project.languages().stream()
        .flatMap(language -> byLanguage.getOrDefault(language.tag(), List.of()).stream())
        .toList();
  }
}
