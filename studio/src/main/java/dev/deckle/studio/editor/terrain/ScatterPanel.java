package dev.deckle.studio.editor.terrain;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.terrain.Coverage;
import dev.deckle.shared.terrain.Landmark;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.inspector.RecordTable;
import dev.deckle.studio.inspector.Slot;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The Scatter tab: the shown terrain's scatter, or its landmarks, as a table. */
public final class ScatterPanel extends VBox {
  private final Workbench workbench;
  private final Vantage vantage;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final RecordTable scatter;
  private final RecordTable landmarks;
  private final ToggleButton showsScatter = Controls.styled(new ToggleButton(), Styles.LEFT_PILL);
  private final ToggleButton showsLandmarks =
      Controls.styled(new ToggleButton(), Styles.RIGHT_PILL);
  private final Label total = Controls.styled(new Label(), Styles.TEXT_MUTED);

  ScatterPanel(Workbench workbench, Vantage vantage) {
    this.workbench = workbench;
    this.vantage = vantage;
    scatter =
        new RecordTable(
            Scatter.class,
            row -> badge(row, LandMap.colourOf(row)),
            "Nothing is strewn. Add a prefab, such as a tree or a coin.");
    scatter.setId("scatter-table");
    landmarks =
        new RecordTable(
            Landmark.class,
            row ->
                Controls.iconButton(
                    MaterialDesignC.CROSSHAIRS_GPS,
                    "Show it in the Terrain tab's preview",
                    () ->
                        terrain()
                            .ifPresent(
                                terrain -> vantage.goTo(terrain.landmarks().get(row).distance()))),
            "There are no landmarks. Add a prefab, to stand at the distance that the preview shows.");
    landmarks.setId("landmark-table");
    showsScatter.setId("show-scatter");
    showsLandmarks.setId("show-landmarks");
    showsScatter.setSelected(true);
    for (ToggleButton button : List.of(showsScatter, showsLandmarks)) {
      Controls.unshortened(
          Controls.tip(
              button, Words.doc(button.equals(showsScatter) ? Scatter.class : Landmark.class)));
      button.setOnAction(
          event -> {
            showsScatter.setSelected(button.equals(showsScatter));
            showsLandmarks.setSelected(button.equals(showsLandmarks));
            update();
          });
    }
    PickList add =
        Controls.unshortened(Controls.tip(new PickList(this::offers), "Add a row for a prefab."));
    add.setText("Add a prefab");
    add.setId("add-planting");
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    HBox pills = new HBox(showsScatter, showsLandmarks);
    pills.setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(Controls.bar(pills, add, Controls.spring(), total), scatter, landmarks);
    onShow.subscribe((was, now) -> update());
    workbench.document().watch(this::update);
  }

  /** Nothing is worked out while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private Optional<Terrain> terrain() {
    return workbench.document().shown(Terrain.class);
  }

  private void update() {
    terrain()
        .filter(any -> onShow.get())
        .ifPresent(
            terrain -> {
              Project project = workbench.project();
              showsScatter.setText("Strewn (" + terrain.scatter().size() + ")");
              showsLandmarks.setText("Landmarks (" + terrain.landmarks().size() + ")");
              Controls.show(scatter, showsScatter.isSelected());
              Controls.show(landmarks, showsLandmarks.isSelected());
              scatter.show(Slot.of(workbench, terrain, "scatter"));
              landmarks.show(Slot.of(workbench, terrain, "landmarks"));
              total.setText(
                  vantage
                      .plan()
                      .map(
                          plan ->
                              new Coverage(plan.land())
                                  .mostAtATime(
                                      row ->
                                          project
                                              .find(row.prefab(), Prefab.class)
                                              .map(prefab -> prefab.objects().size())
                                              .orElse(0)))
                      .filter(most -> most > 0)
                      .map(
                          most ->
                              Words.quoted(terrain.name())
                                  + " strews up to "
                                  + Words.count(most, "object")
                                  + " at a time.")
                      .orElse(""));
            });
  }

  private List<Offer> offers() {
    List<Offer> offers =
        new ArrayList<>(
            workbench.project().all(Prefab.class).stream()
                .map(
                    prefab ->
                        new Offer(
                            prefab.name(), "", Icons.of(Prefab.class), () -> add(Ref.to(prefab))))
                .toList());
    if (showsLandmarks.isSelected()) {
      offers.add(new Offer("Only a clearing", "Nothing is strewn there.", null, () -> add(null)));
    } else if (offers.isEmpty()) {
      offers.add(
          new Offer(
              "There are no prefabs",
              "Make one of an object first.",
              null,
              () ->
                  workbench
                      .jobs()
                      .say(
                          "Select an object in the Scene view, and press Ctrl+G to make a prefab of it.")));
    }
    return offers;
  }

  private void add(@Nullable Ref<Prefab> prefab) {
    if (showsLandmarks.isSelected()) {
      landmarks.add(
          Descriptor.with(
              Descriptor.with(new Landmark(), "prefab", prefab),
              "distance",
              vantage.distance().get()));
    } else {
      scatter.add(Descriptor.with(new Scatter(), "prefab", prefab));
    }
  }

  private static Node badge(int row, Color colour) {
    return Controls.unshortened(
        Controls.tip(
            new Label(String.valueOf(row + 1), new Circle(4, colour)), "Its colour on the map."));
  }
}
