package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.export.Branding;
import dev.deckle.studio.export.Order;
import dev.deckle.studio.export.PlayerImage;
import dev.deckle.studio.export.Target;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;

/**
 * The choices of an export. The title, version and icon are the project's, and the rest is
 * remembered for it.
 */
final class ExportSheet extends VBox {
  private static final double ICON = 96;
  private static final double LINE = 17;

  private final Workbench workbench;
  private final Preferences preferences;
  private final String memory;
  private final TextField title = new TextField();
  private final TextField version = new TextField();
  private final Chooser<Optional<Ref<Texture>>> icons = new Chooser<>(this::chooseIcon);
  private final Preview preview = new Preview(ICON);
  private final PathBox place;
  private final List<TargetRow> rows;
  private final Label verdict = Controls.note("");
  private final CheckBox saveFirst = new CheckBox("Save my changes first");
  private final BooleanProperty unready = new SimpleBooleanProperty(true);
  private Optional<Ref<Texture>> icon = Optional.empty();

  /** {@code importPicture} asks for a file, and hands over the texture that is made of it. */
  ExportSheet(Workbench workbench, Preferences preferences, Consumer<Consumer<Id>> importPicture) {
    super(12);
    this.workbench = workbench;
    this.preferences = preferences;
    Settings settings = workbench.project().settings();
    Path root = workbench.document().folder().root();
    memory = "export." + root;
    place = PathBox.folder("export-place", preferences.get(memory + ".place", root + " exports"));
    rows = Stream.of(Target.values()).filter(Target::isOffered).map(TargetRow::new).toList();
    title.setId("export-title");
    title.setText(settings.name());
    version.setId("export-version");
    version.setText(settings.version());
    icons.setId("export-icon");
    icons.setMaxWidth(Double.MAX_VALUE);
    icons.setPrefWidth(100);
    saveFirst.setSelected(Boolean.parseBoolean(preferences.get("export.save", "true")));

    Button bring =
        Controls.button(
            "Import…",
            MaterialDesignI.IMAGE_PLUS,
            "Bring in a PNG or JPEG, and make it the icon.",
            () -> importPicture.accept(id -> chooseIcon(Optional.of(new Ref<>(id)))));
    GridPane fields = new GridPane(10, 8);
    fields
        .getColumnConstraints()
        .addAll(
            new ColumnConstraints(58),
            new ColumnConstraints(0, 100, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
    fields.addRow(0, new Label("Title"), described(title, "name"));
    fields.addRow(1, new Label("Version"), described(version, "version"));
    fields.addRow(
        2, new Label("Icon"), Controls.row(Controls.growing(described(icons, "icon")), bring));
    fields.add(preview, 2, 0, 1, 3);
    Label systems = new Label("For");
    GridPane.setValignment(systems, VPos.TOP);
    GridPane.setMargin(systems, new Insets(6, 0, 0, 0));
    VBox list = new VBox(8, rows.toArray(Node[]::new));
    list.setPadding(new Insets(6, 0, 6, 0));
    fields.add(systems, 0, 3);
    fields.add(list, 1, 3, 2, 1);
    fields.add(new Label("Place"), 0, 4);
    fields.add(place, 1, 4, 2, 1);
    // Room for a line on each system, so that ticking one moves nothing.
    Region room = new Region();
    room.setMinHeight(LINE * (1 + rows.size()));
    fields.add(room, 0, 5);
    fields.add(verdict, 1, 5, 2, 1);
    GridPane.setValignment(verdict, VPos.TOP);
    getChildren()
        .addAll(
            fields,
            Controls.tip(saveFirst, "The game is exported as it is now, whether or not you save."));

    Stream.of(title.textProperty(), version.textProperty(), place.text())
        .forEach(text -> text.addListener(typed -> refresh()));
    chooseIcon(Optional.ofNullable(settings.icon()));
  }

  ObservableBooleanValue unready() {
    return unready;
  }

  boolean savesFirst() {
    return saveFirst.isSelected();
  }

  /** A project with the title, version and icon that were chosen. */
  Project applyTo(Project project) {
    Settings titled = Descriptor.with(project.settings(), "name", title.getText().strip());
    Settings numbered = Descriptor.with(titled, "version", version.getText().strip());
    return project.with(Descriptor.with(numbered, "icon", icon.orElse(null)));
  }

  List<Order> orders() {
    return chosen().stream()
        .map(
            row ->
                new Order(
                    row.target,
                    place.path().resolve(branding().folder(row.target)),
                    row.image().jdk()))
        .toList();
  }

  void remember() {
    preferences.set(memory + ".place", place.text().get());
    preferences.set("export.save", saveFirst.isSelected());
    for (TargetRow row : rows) {
      preferences.set(memory + "." + row.target.key(), row.wanted.isSelected());
      preferences.set("export.jdk." + row.target.key(), row.jdk.text().get());
    }
  }

  private static <T extends javafx.scene.control.Control> T described(T control, String field) {
    return Controls.tip(control, Descriptor.of(Settings.class).field(field).doc());
  }

  private void chooseIcon(Optional<Ref<Texture>> chosen) {
    Project project = workbench.project();
    icon = chosen.filter(texture -> project.find(texture, Texture.class).isPresent());
    icons.show(
        Stream.concat(
                Stream.of(Optional.<Ref<Texture>>empty()),
                project.all(Texture.class).stream().map(texture -> Optional.of(Ref.to(texture))))
            .toList(),
        each ->
            each.flatMap(texture -> project.find(texture, Texture.class))
                .map(Texture::name)
                .orElse("Built in"),
        icon);
    Branding branding = branding();
    preview.show(pixels -> Optional.of(branding.icons().apply(pixels)));
    refresh();
  }

  private Branding branding() {
    return Branding.of(
        applyTo(workbench.document().stored()), workbench.document().folder().models());
  }

  private List<TargetRow> chosen() {
    return rows.stream().filter(row -> row.wanted.isSelected()).toList();
  }

  private void refresh() {
    rows.forEach(TargetRow::show);
    Document document = workbench.document();
    saveFirst.setDisable(applyTo(document.stored()).equals(document.folder().saved()));
    Optional<String> lack =
        title.getText().isBlank()
            ? Optional.of("Give the game a title.")
            : chosen().isEmpty()
                ? Optional.of("Choose a system to export for.")
                : place.unusable().get()
                    ? Optional.of("Choose a place for the game.")
                    : Optional.empty();
    unready.set(
        lack.isPresent() || chosen().stream().anyMatch(row -> !row.obstacle.getText().isEmpty()));
    verdict.setText(
        lack.orElseGet(
            () ->
                "These are made there, in place of earlier ones:"
                    + chosen().stream()
                        .map(
                            row ->
                                "\n"
                                    + branding().folder(row.target)
                                    + "  and  "
                                    + branding().label(row.target)
                                    + ".zip")
                        .collect(Collectors.joining())));
  }

  /** One system, and what keeps a game from being made for it. */
  private final class TargetRow extends VBox {
    final Target target;
    final CheckBox wanted;
    final PathBox jdk;
    final Label obstacle = Controls.styled(Controls.note(""), Styles.DANGER);
    private final HBox jdkRow;
    private final Latest<PlayerImage, Optional<String>> inquiry;

    TargetRow(Target target) {
      super(6);
      this.target = target;
      wanted = new CheckBox(target.label());
      wanted.setId("export-" + target.key());
      wanted.setSelected(
          Boolean.parseBoolean(
              preferences.get(
                  memory + "." + target.key(), String.valueOf(target.isThisMachine()))));
      jdk =
          PathBox.folder("jdk-" + target.key(), preferences.get("export.jdk." + target.key(), ""));
      jdkRow =
          Controls.row(
              Controls.unshortened(
                  Controls.tip(
                      new Label("JDK"),
                      "A JDK for "
                          + target.label()
                          + " to build the player from. Leave it empty to use the one that Deckle fetches.")),
              Controls.growing(jdk));
      obstacle.setId("export-obstacle");
      obstacle.getStyleClass().remove(Styles.TEXT_MUTED);
      inquiry =
          new Latest<>(
              PlayerImage::obstacle,
              ExportSheet.this::refresh,
              failure -> workbench.jobs().report("The player could not be looked for", failure));
      wanted.selectedProperty().addListener(ticked -> refresh());
      jdk.text().addListener(typed -> refresh());
      getChildren().addAll(wanted, obstacle, jdkRow);
    }

    PlayerImage image() {
      Installation installation = workbench.installation();
      return new PlayerImage(
          installation,
          target,
          installation.isCheckout() && !jdk.unusable().get() ? jdk.path() : null);
    }

    void show() {
      obstacle.setText(
          wanted.isSelected()
              ? inquiry.ask(image()).flatMap(Latest.Answered::answer).orElse("")
              : "");
      boolean blocked = !obstacle.getText().isEmpty();
      Controls.show(obstacle, blocked);
      Controls.show(
          jdkRow,
          wanted.isSelected()
              && workbench.installation().isCheckout()
              && (blocked || image().jdk() != null || jdk.isFocusWithin()));
    }
  }
}
