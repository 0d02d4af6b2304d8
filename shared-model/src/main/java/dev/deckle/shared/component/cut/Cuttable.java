package dev.deckle.shared.component.cut;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc("Lets scissors cut the object. A piece with an anchor stays where it is; one without falls.")
public record Cuttable(
    @Doc("The colour of freshly cut faces.") @Label("Inside colour") Colour inside,
    @Doc("Points that hold it up, in the model's own space.") @Unit("m") List<Vec3> anchors)
    implements Component {
  public Cuttable {
    anchors = List.copyOf(anchors);
  }

  public Cuttable() {
    this(new Colour(0xf0d9a8), List.of());
  }

  public Cuttable withAnchors(List<Vec3> changed) {
    return new Cuttable(inside, changed);
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class, Body.class);
  }
}
