package dev.deckle.studio.inspector;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the form for what is selected: for all that is of the same kind as the last. */
public final class Inspector extends VBox {
  private final Workbench workbench;
  private final Label title = Controls.heading("");
  private final Label about = Controls.note("");
  private final VBox content = Controls.styled(new VBox(about), "form", "padded");
  private final ScrollPane scroller = Controls.scrolling(content);
  private final Folds folds = new Folds();
  private @Nullable Form form;
  private List<Id> shown = List.of();

  private final InstanceCard instance;
  private final HBox prefabActions;
  private final HBox foot = Controls.styled(Controls.bar(), "inspector-foot");
  private final Node addRule;
  private final Label rootHint =
      Controls.note(
          "This is the prefab's root. Each instance has its own position and rotation, so moving this changes none of them. Move the parts instead.");

  /**
   * Makes the inspector.
   *
   * @param place adds an instance to the level
   * @param recruit adds a picture to the level, as a character
   * @param leads come before the form, and follow the selection by themselves
   * @param section comes after the form, and follows the selection by itself
   * @param addRule is shown at the foot, for one object
   */
  public Inspector(
      Workbench workbench,
      Consumer<Prefab> place,
      Consumer<Texture> recruit,
      List<Node> leads,
      Node section,
      Node addRule) {
    this.workbench = workbench;
    this.addRule = addRule;
    Document document = workbench.document();
    instance = new InstanceCard(document);
    prefabActions =
        Controls.row(
            Controls.button(
                "Place",
                MaterialDesignP.PLUS,
                "Add an instance where the Scene view is looking. You can also drag its tile there.",
                () -> document.selected(Prefab.class).forEach(place)),
            Controls.button(
                "Open",
                MaterialDesignP.PENCIL_OUTLINE,
                "Edit it in the Scene view.",
                () -> document.selected(Prefab.class).forEach(document::open)));
    content.getChildren().addAll(leads);
    content
        .getChildren()
        .addAll(
            rootHint,
            instance,
            new BrokenInstanceCard(document),
            new JumpCard(workbench),
            new TextureCard(document, recruit),
            new HandStyleCard(document),
            prefabActions);
    setId("inspector");
    getChildren().addAll(Controls.bar(title), scroller, foot);
    content
        .getChildren()
        .addAll(
            new SurfaceMaterials(document),
            new ExtraTexturesCard(document),
            new FontCard(document),
            new ColourSetCard(workbench),
            section);
    workbench.document().watch(this::update);
  }

  private void update() {
    List<Named> selected = workbench.document().selected(Named.class);
    List<Named> subjects =
        selected.stream()
            .filter(each -> each.getClass() == selected.get(selected.size() - 1).getClass())
            .toList();
    List<Id> ids = subjects.stream().map(Named::id).toList();
    if (subjects.isEmpty()) {
      title.setText("Inspector");
      title.setGraphic(null);
      about.setText(
          "Select something in the Scene view, the outline or the assets to change it here.");
      replace(null, ids);
    } else if (form != null && ids.equals(shown) && (form.stillFits() || isDraggedIn(form))) {
      form.refresh();
    } else {
      Named first = subjects.get(0);
      title.setText(
          subjects.size() == 1
              ? Words.label(first.getClass())
              : Words.count(subjects.size(), Words.noun(first.getClass())));
      title.setGraphic(Icons.node(first));
      about.setText(
          first instanceof SceneObject || first instanceof Rule ? "" : Words.doc(first.getClass()));
      if (!ids.equals(shown)) {
        scroller.setVvalue(0);
      }
      replace(new Form(workbench, subjects, folds), ids);
    }
    Controls.show(about, !about.getText().isEmpty());
    Controls.show(
        rootHint,
        workbench.document().arrangement().orElse(null) instanceof Prefab open
            && open.root().filter(root -> ids.contains(root.id())).isPresent());
    instance.update();
    Controls.show(
        prefabActions,
        subjects.size() == 1
            && subjects.get(0) instanceof Prefab
            && !workbench.document().arrangement().equals(Optional.of(subjects.get(0))));
  }

  /** A new form would take away the label or the bar that is being dragged. */
  private boolean isDraggedIn(Form current) {
    return workbench.document().isDragging() && current.isPressed();
  }

  private void replace(@Nullable Form next, List<Id> subjects) {
    Form old = form;
    if (old != null && next != null && subjects.equals(shown)) {
      Focus.handOver(old, next);
      next.addedSince(old).ifPresent(added -> Platform.runLater(() -> scrollTo(added)));
    }
    form = next;
    shown = subjects;
    if (next != null) {
      content.getChildren().add(content.getChildren().indexOf(prefabActions) + 1, next);
    }
    content.getChildren().remove(old);
    foot.getChildren()
        .setAll(Stream.ofNullable(next).flatMap(shows -> shows.componentAdder().stream()).toList());
    Controls.show(foot, !foot.getChildren().isEmpty());
    if (subjects.size() == 1) {
      foot.getChildren().add(addRule);
    }
  }

  private void scrollTo(Node heading) {
    scroller.applyCss();
    scroller.layout();
    double hidden = content.getHeight() - scroller.getViewportBounds().getHeight();
    if (hidden > 0 && heading.getScene() != null) {
      double top =
          content.sceneToLocal(heading.localToScene(0, 0)).getY()
              - heading.getLayoutBounds().getHeight();
      scroller.setVvalue(Numbers.clamp(top / hidden, 0, 1));
    }
  }
}
