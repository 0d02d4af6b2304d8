package dev.deckle.shared.component.cut;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.piece.Cutting;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc(
    "Lets scissors and rules cut the object. A piece with an anchor stays where it is; one without falls.")
public record Cuttable(
    @Doc("The colour of freshly cut faces.") @Label("Inside colour") Colour inside,
    @Doc("Worn by freshly cut faces, in place of the inside colour.")
        @Label("Inside material")
        @IfEmpty("The inside colour")
        @Nullable Ref<Material> insideMaterial,
    @Doc("Whether a cut through a closed part gets a face. Turn it off for a paper tube.")
        @Label("Solid inside")
        boolean solid,
    @Doc("A piece that is shorter than this on every side vanishes.")
        @Unit("m")
        @Range(min = 0, max = 10)
        double crumbSize,
    @Doc("How thick an open sheet is taken to be when the mass is shared out.")
        @Unit("m")
        @Range(min = 0.0001, max = 1)
        double sheetThickness,
    @Doc("Points that hold it up, in the model's own space.") @Unit("m") List<Vec3> anchors)
    implements Component {
  /** Three of the margins that physics puts round a hull. */
  private static final double KERF = 0.012;

  public Cuttable {
    anchors = List.copyOf(anchors);
  }

  public Cuttable() {
    this(new Colour(0xf0d9a8), List.of());
  }

  public Cuttable(Colour inside, List<Vec3> anchors) {
    this(inside, null, true, 0.03, 0.005, anchors);
  }

  public Cuttable withAnchors(List<Vec3> changed) {
    return Descriptor.with(this, "anchors", changed);
  }

  public Cutting cutting() {
    return new Cutting(solid ? Surface.cap(inside) : null, sheetThickness, crumbSize, KERF);
  }

  /**
   * The object before any cut, with no hulls yet. The game and the preview both start from this.
   */
  public Piece uncut(Solid model, Vec3 scale) {
    return Piece.bodiless(
        scale.equals(Vec3.ONE) ? model : model.transformed(Affine.scaling(scale)),
        anchors.stream().map(scale::times).toList());
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class, Body.class);
  }
}
