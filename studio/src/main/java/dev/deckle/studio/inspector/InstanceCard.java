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
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/**
 * Says which prefab the selection follows. Its overrides drop down, each with a way back, so the
 * card never grows.
 */
final class InstanceCard extends VBox {
  private static final int MOST_LISTED = 200;
  private static final double TALLEST_LIST = 300;
  private static final double LIST_WIDTH = 352;
  private final Document document;
  private final Prefabs prefabs;
  private final Label title = Controls.styled(new Label("", Icons.node(Prefab.class)), "heading");
  private final Button overrides =
      small(
          "",
          "What differs from the prefab. What you change here stays with this instance.",
          this::drop);
  private final Button apply;
  private final Button revert;
  private final VBox list = Controls.styled(new VBox(), "padded");
  private final Popup popup = new Popup();
  private List<Difference> differences = List.of();

  InstanceCard(Document document) {
    this.document = document;
    prefabs = new Prefabs(document);
    setId("instance");
    Controls.styled(this, "form", "part", "instance");
    overrides.setGraphic(new FontIcon(MaterialDesignM.MENU_DOWN));
    overrides.setContentDisplay(ContentDisplay.RIGHT);
    overrides.setGraphicTextGap(0);
    apply =
        small(
            "Apply",
            "Move the overrides into the prefab, so that every instance gets them. One that refers to an object outside the instance stays.",
            prefabs::apply);
    revert =
        small(
            "Revert all",
            "Follow the prefab in everything again, and delete the objects that were added.",
            prefabs::revert);
    getChildren()
        .addAll(
            Controls.row(
                Controls.tip(title, "The prefab that this follows."),
                Controls.spring(),
                small(
                    "Open", "Edit the prefab itself, which changes every instance.", prefabs::open),
                small(
                    "Unpack",
                    "Make these ordinary objects, which no longer follow the prefab.",
                    prefabs::unpack)),
            Controls.row(overrides, Controls.spring(), apply, revert));
    ScrollPane scroller = Controls.scrolling(list);
    scroller.setMaxHeight(TALLEST_LIST);
    scroller.setPrefWidth(LIST_WIDTH);
    popup.getContent().add(Controls.styled(new VBox(scroller), "drop"));
    popup.setAutoHide(true);
  }

  void update() {
    List<Expansion> instances = prefabs.selected();
    List<String> names =
        instances.stream().map(instance -> instance.prefab().name()).distinct().toList();
    differences =
        instances.stream()
            .flatMap(instance -> Difference.of(document.resolution(), instance).stream())
            .toList();
    Controls.show(this, !instances.isEmpty());
    title.setText(names.size() == 1 ? names.get(0) : Words.count(names.size(), "prefab"));
    overrides.setText(
        differences.isEmpty() ? "No overrides" : Words.count(differences.size(), "override"));
    // A disabled button would pass the focus to the name field, where Ctrl+Z only undoes typing.
    if (differences.isEmpty() && isFocusWithin()) {
      requestFocus();
    }
    List.of(overrides, apply, revert).forEach(button -> button.setDisable(differences.isEmpty()));
    if (differences.isEmpty()) {
      popup.hide();
    } else if (popup.isShowing()) {
      fill();
    }
  }

  private void drop() {
    if (popup.isShowing()) {
      popup.hide();
    } else {
      fill();
      Controls.drop(popup, overrides);
    }
  }

  private void fill() {
    boolean several = prefabs.selected().size() > 1;
    list.getChildren()
        .setAll(
            differences.stream()
                .limit(MOST_LISTED)
                .map(difference -> row(difference, several))
                .toList());
  }

  private HBox row(Difference difference, boolean named) {
    String words =
        (named ? document.project().named(difference.instance()).orElseThrow().name() + " › " : "")
            + difference.words();
    Label label = Controls.styled(new Label(words), "overridden");
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return Controls.row(
        label,
        Controls.spring(),
        Controls.iconButton(
            MaterialDesignU.UNDO_VARIANT,
            "Revert " + words,
            () ->
                document.restructure("Revert override", difference::revert, document.selection())));
  }

  private static Button small(String text, String tip, Runnable action) {
    Button button =
        Controls.unshortened(Controls.styled(Controls.tip(new Button(text), tip), "compact"));
    button.setOnAction(event -> action.run());
    return button;
  }
}
