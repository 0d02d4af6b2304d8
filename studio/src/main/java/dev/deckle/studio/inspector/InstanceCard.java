package dev.deckle.studio.inspector;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Difference;
import dev.deckle.studio.edit.Prefabs;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Says which prefab the selection follows, and lists its overrides, each with a way back. */
final class InstanceCard extends VBox {
  private static final int MOST_LISTED = 12;
  private final Document document;
  private List<Object> shown = List.of();

  InstanceCard(Document document) {
    this.document = document;
    setId("instance");
    Controls.styled(this, "form", "part", "instance");
    Controls.show(this, false);
  }

  void update() {
    Prefabs prefabs = new Prefabs(document);
    List<Expansion> instances = prefabs.selected();
    List<String> names =
        instances.stream().map(instance -> instance.prefab().name()).distinct().toList();
    List<Difference> differences =
        instances.stream().flatMap(instance -> Difference.of(instance).stream()).toList();
    List<Object> now = List.of(names, differences, instances.size());
    if (now.equals(shown)) {
      return;
    }
    shown = now;
    Controls.show(this, !instances.isEmpty());
    Label title =
        Controls.styled(
            new Label(
                names.size() == 1 ? names.get(0) : Words.count(names.size(), "prefab"),
                Icons.node(Prefab.class)),
            "heading");
    getChildren()
        .setAll(
            Controls.row(
                Controls.tip(title, "The prefab that this follows."),
                Controls.spring(),
                small(
                    "Open", "Edit the prefab itself, which changes every instance.", prefabs::open),
                small(
                    "Unpack",
                    "Make these ordinary objects, which no longer follow the prefab.",
                    prefabs::unpack)));
    if (differences.isEmpty()) {
      getChildren()
          .add(Controls.note("No overrides. What you change here stays with this instance."));
      return;
    }
    getChildren()
        .add(
            Controls.row(
                Controls.unshortened(new Label(Words.count(differences.size(), "override"))),
                Controls.spring(),
                small(
                    "Apply",
                    "Move the overrides into the prefab, so that every instance gets them.",
                    prefabs::apply),
                small("Revert all", "Follow the prefab in everything again.", prefabs::revert)));
    if (instances.size() == 1) {
      differences.stream()
          .limit(MOST_LISTED)
          .forEach(
              difference ->
                  getChildren()
                      .add(
                          Controls.row(
                              Controls.tip(
                                  Controls.styled(new Label(difference.words()), "overridden"),
                                  difference.words()),
                              Controls.spring(),
                              Controls.iconButton(
                                  MaterialDesignU.UNDO_VARIANT,
                                  "Revert " + difference.words(),
                                  () ->
                                      document.restructure(
                                          "Revert override",
                                          difference::revert,
                                          document.selection())))));
    }
  }

  private static Button small(String text, String tip, Runnable action) {
    Button button =
        Controls.unshortened(Controls.styled(Controls.tip(new Button(text), tip), "compact"));
    button.setOnAction(event -> action.run());
    return button;
  }
}
