package dev.deckle.studio.editor.strings.files;

import dev.deckle.studio.exchange.strings.Role;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.LanguageSheet;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.layout.HBox;

/**
 * Chooses a language, or one of some other things that a column may hold. Any language can be
 * typed.
 */
final class RoleChooser extends HBox {
  private final Workbench workbench;
  private final List<Role> others;
  private final String none;
  private final Consumer<Role> chosen;
  private final Chooser<Optional<Role>> chooser = Controls.growing(new Chooser<>(this::choose));
  private Role current = Role.UNKNOWN;

  /** {@code none} is the words for {@link Role#UNKNOWN}. */
  RoleChooser(
      Workbench workbench,
      String id,
      String tip,
      String none,
      List<Role> others,
      Consumer<Role> chosen) {
    this.workbench = workbench;
    this.none = none;
    this.others = others;
    this.chosen = chosen;
    chooser.setId(id);
    chooser.setMaxWidth(Double.MAX_VALUE);
    getChildren().add(Controls.tip(chooser, tip));
  }

  void show(Role role) {
    current = role;
    Stream<Role> roles =
        Stream.of(
                others.stream(),
                workbench.project().languages().stream()
                    .map(language -> Role.language(language.tag())),
                Stream.of(role))
            .flatMap(some -> some)
            .distinct();
    chooser.show(
        Stream.concat(roles.map(Optional::of), Stream.of(Optional.<Role>empty())).toList(),
        entry ->
            entry
                .map(each -> each.equals(Role.UNKNOWN) ? none : each.label())
                .orElse("Another language…"),
        Optional.of(role));
  }

  private void choose(Optional<Role> entry) {
    // A drop-down's items cannot be replaced while it is telling of a choice.
    Platform.runLater(() -> entry.ifPresentOrElse(this::take, this::askForLanguage));
  }

  private void take(Role role) {
    show(role);
    chosen.accept(role);
  }

  private void askForLanguage() {
    show(current);
    LanguageSheet.ask(
        workbench.sheets(),
        "Choose a language",
        "Choose",
        language -> take(Role.language(language.tag())));
  }
}
