package dev.deckle.shared.component.companion;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("A head, a torso, an arm or a pair of legs. It faces along -Z, so its right is +X.")
public record CompanionPart(
    Id id,
    @Doc("Shown among the kit's parts.") String name,
    @Doc("Where on the body it goes.") @Label("Is a") Role role,
    @Doc("Whether its mirror image can be the other arm.") boolean eitherSide,
    @Doc("What is drawn. If it has animations, the first plays once in each beat.")
        @Nullable Ref<Model> model,
    @Doc("Multiplies its colours; white leaves them as they are.") Colour tint,
    @Doc("1 is the model's own size.") @Unit("×") @Range(min = 0.001, max = 1000) double size,
    @Doc("Turns the model, if it was made facing another way.")
        @Unit("°")
        @Range(min = -360, max = 360)
        Vec3 turn,
    @Doc("The point of the model that goes in the torso's socket, and that it swings about.")
        @Unit("m")
        @Range(min = -1000, max = 1000)
        Vec3 joint,
    @Doc("The point of the model that it carries things at.")
        @Unit("m")
        @Range(min = -1000, max = 1000)
        Vec3 hand,
    @Doc("Where the head goes.") PartSocket neck,
    @Doc("Where the left arm goes.") PartSocket leftShoulder,
    @Doc("Where the right arm goes.") PartSocket rightShoulder,
    @Doc("Where the legs go.") PartSocket hips)
    implements Named, Conditional {
  /** The places on a body. Left and right are the companion's own. */
  public enum Role {
    @Doc("It sits on the neck.")
    HEAD,
    @Doc("It has the sockets for all the rest.")
    TORSO,
    @Doc("It hangs from the companion's own left shoulder.")
    LEFT_ARM,
    @Doc("It hangs from the companion's own right shoulder, and carries things.")
    RIGHT_ARM,
    @Doc("Both legs as one model, or a tail. It hangs from the hips.")
    LEGS;

    public boolean isArm() {
      return this == LEFT_ARM || this == RIGHT_ARM;
    }
  }

  public CompanionPart() {
    this(
        Id.random(),
        "Part",
        Role.HEAD,
        true,
        null,
        Colour.WHITE,
        1,
        Vec3.ZERO,
        Vec3.ZERO,
        Vec3.ZERO,
        new PartSocket(),
        new PartSocket(),
        new PartSocket(),
        new PartSocket());
  }

  public boolean fits(Role place) {
    return place == role || (eitherSide && role.isArm() && place.isArm());
  }

  /** A torso's socket for another part. */
  public PartSocket socket(Role place) {
    return switch (place) {
      case HEAD -> neck;
      case LEFT_ARM -> leftShoulder;
      case RIGHT_ARM -> rightShoulder;
      case LEGS -> hips;
      case TORSO -> throw new IllegalArgumentException("A torso goes in no socket");
    };
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "eitherSide", "hand" -> role.isArm();
      case "joint" -> role != Role.TORSO;
      case "neck", "leftShoulder", "rightShoulder", "hips" -> role == Role.TORSO;
      default -> true;
    };
  }
}
