package dev.deckle.studio.inspector;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.ExtraTexture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.TextureUse;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ExtraTextureEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.TextBox;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * A material's extra textures, each with its picture and what its name makes it do. Shown while one
 * material is selected.
 */
final class ExtraTexturesCard extends VBox {
  private static final double SIDE = 56;
  private static final String KEPT =
      "Kept with the material. Nothing draws a texture of this name.";

  private final Document document;
  private final VBox rows = Controls.styled(new VBox(), "form");
  private final Label empty =
      Controls.note(
          "None yet. Add one for the top cover, bumps or glow, or under any name of your own.");

  ExtraTexturesCard(Document document) {
    this.document = document;
    PickList add =
        new PickList(
            this::unused,
            name ->
                name.isEmpty() || TextureUse.named(name).isPresent()
                    ? List.of()
                    : List.of(
                        new Offer(
                            "Add " + Words.quoted(name),
                            KEPT,
                            MaterialDesignP.PLUS,
                            () -> add(name))));
    add.setId("add-extra-texture");
    add.setText("Add texture");
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    Controls.styled(this, "form", "part")
        .getChildren()
        .addAll(
            Controls.tip(
                Controls.heading("Extra textures"),
                "Any number of textures, each under a name that says what it does."),
            empty,
            rows,
            Controls.tip(add, "Choose what it does, or type a name of your own."));
    document.watch(this::update);
  }

  /** What a texture of some name does. */
  static String about(String name) {
    return TextureUse.named(name).map(Words::doc).orElse(KEPT);
  }

  private Optional<Material> material() {
    return document.selection().size() == 1
        ? document.selected(Material.class).stream().findFirst()
        : Optional.empty();
  }

  private List<Offer> unused() {
    List<TextureUse> used =
        material().stream()
            .flatMap(material -> material.extraTextures().stream())
            .flatMap(extra -> TextureUse.named(extra.name()).stream())
            .toList();
    return Stream.of(TextureUse.values())
        .filter(use -> !used.contains(use))
        .map(use -> new Offer(Words.label(use), Words.doc(use), null, () -> add(use.word())))
        .toList();
  }

  private void add(String name) {
    material()
        .ifPresent(
            material ->
                document.edit(
                    "Add extra texture",
                    project -> project.with(ExtraTextureEdits.add(material, name))));
  }

  private void update() {
    Controls.show(this, material().isPresent());
    material()
        .ifPresent(
            material -> {
              int count = material.extraTextures().size();
              List<Node> shown = rows.getChildren();
              /* A name that is half typed belongs to the material that it was typed for. */
              shown.removeIf(
                  row -> ((Line) row).index >= count || !((Line) row).owner.equals(material.id()));
              while (shown.size() < count) {
                shown.add(new Line(material.id(), shown.size()));
              }
              Lists.ofType(shown, Line.class).forEach(line -> line.show(material));
              Controls.show(empty, count == 0);
              Controls.show(rows, count > 0);
            });
  }

  private final class Line extends VBox {
    private final Id owner;
    private final int index;
    private final Preview preview = new Preview(SIDE);
    private final TextBox name;
    private final PickList texture = new PickList(this::textures);
    private final Label note = Controls.note("");
    private Optional<Picture> shown = Optional.empty();

    Line(Id owner, int index) {
      super(4);
      this.owner = owner;
      this.index = index;
      name =
          new TextBox(
              typed ->
                  edit(
                      "Rename extra texture",
                      material -> ExtraTextureEdits.rename(material, index, typed)));
      name.setId("extra-name-" + index);
      name.setPrefWidth(60);
      texture.setId("extra-texture-" + index);
      texture.asBlank().setMaxWidth(Double.MAX_VALUE);
      texture.setPrefWidth(60);
      Button remove =
          Controls.iconButton(
              MaterialDesignC.CLOSE,
              "Remove",
              () ->
                  edit(
                      "Remove extra texture",
                      material -> ExtraTextureEdits.remove(material, index)));
      remove.setId("extra-remove-" + index);
      StackPane frame = new StackPane(Icons.node(Texture.class), preview);
      frame.setMinSize(SIDE, SIDE);
      getChildren()
          .addAll(
              Controls.row(
                  frame,
                  Controls.growing(
                      new VBox(
                          4,
                          Controls.row(
                              Controls.growing(
                                  Controls.tip(
                                      name, Descriptor.of(ExtraTexture.class).field("name").doc())),
                              remove),
                          Controls.tip(texture, "Its picture, from the project's textures.")))),
              note);
    }

    void show(Material material) {
      ExtraTexture extra = material.extraTextures().get(index);
      Optional<Texture> chosen = document.project().find(extra.texture(), Texture.class);
      name.show(extra.name());
      texture.show(
          chosen.map(Texture::name).orElse(extra.texture() == null ? "texture…" : "(missing)"),
          chosen.isEmpty());
      note.setText(
          about(extra.name())
              + TextureUse.named(extra.name())
                  .filter(use -> chosen.isPresent())
                  .map(use -> hindrance(use, material))
                  .orElse(""));
      Optional<Picture> picture =
          chosen.flatMap(new Wardrobe(document.project(), document.folder().models())::picture);
      if (!picture.equals(shown)) {
        shown = picture;
        preview.setImage(null);
        preview.show(pixels -> picture.flatMap(found -> Thumbnail.of(found, pixels)));
      }
    }

    private static String hindrance(TextureUse use, Material material) {
      if (!use.followsUvs() && !material.cover().shows()) {
        return " Raise the top cover's amount to see it.";
      }
      return use == TextureUse.TRANSLUCENCY && !material.translucency().shows()
          ? " Raise the translucency's amount to see it."
          : "";
    }

    private List<Offer> textures() {
      List<Offer> offers =
          document.project().all(Texture.class).stream()
              .sorted(Comparator.comparing(Texture::name, String.CASE_INSENSITIVE_ORDER))
              .map(
                  each ->
                      new Offer(
                          each.name(),
                          "",
                          Icons.of(each),
                          () ->
                              edit(
                                  "Change extra texture",
                                  material ->
                                      ExtraTextureEdits.choose(material, index, Ref.to(each)))))
              .toList();
      return offers.isEmpty()
          ? List.of(new Offer("No textures", "Drop a PNG or a JPEG on the window.", null, () -> {}))
          : offers;
    }

    private void edit(String label, UnaryOperator<Material> change) {
      document.edit(
          label,
          project ->
              project
                  .find(owner, Material.class)
                  .filter(material -> index < material.extraTextures().size())
                  .map(change)
                  .map(project::with)
                  .orElse(project));
    }
  }
}
