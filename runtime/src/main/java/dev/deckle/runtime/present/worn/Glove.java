package dev.deckle.runtime.present.worn;

import static java.util.Objects.requireNonNullElse;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.scene.Lumps;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tracked hand, held as if round a handle: thumb up, and fingers along -Z. Its forefinger follows
 * the trigger, and the rest the grip.
 */
public final class Glove {
  private static final Colour CLOTH = new Colour(0xf4efe6);
  private static final Colour CUFF = new Colour(0xf2703f);
  private static final float GHOST = 0.3f;
  private static final double CURL_SECONDS = 0.08;

  /** Degrees at each joint of a finger: at rest, and closed. */
  private static final double OPEN = 14;

  private static final double CLOSED = 82;
  private static final double[] FINGERS = {0.04, 0.044, 0.04, 0.032};

  private final DrawnSpace space;
  private final Node node = new Node("glove");
  private final List<Node> joints = new ArrayList<>();
  private final Node thumb;
  private final Material cloth;
  private final Material cuff;

  /** 1 for a right hand, and -1 for a left. */
  private final int side;

  private double pulled;
  private double gripped;

  public Glove(DrawnSpace space, Materials materials, boolean left) {
    this.space = space;
    side = left ? -1 : 1;
    cloth = materials.surface(Finish.of(Surface.plain("", CLOTH)));
    cuff = materials.surface(Finish.of(Surface.plain("", CUFF)));
    // A hand must be seen in the dark too.
    List.of(cloth, cuff).forEach(material -> material.setFloat("Glow", 0.15f));
    lump(node, ghost(materials), new Vec3(0.02, 0, 0.01), new Vec3(0.025, 0.04, 0.06));
    lump(node, cloth, new Vec3(0.032, 0, 0.03), new Vec3(0.014, 0.043, 0.048));
    lump(node, cuff, new Vec3(0.032, 0, 0.087), new Vec3(0.022, 0.037, 0.016));
    for (int finger = 0; finger < FINGERS.length; finger++) {
      Node knuckle = bone(node, new Vec3(0.032, 0.031 - 0.0205 * finger, -0.01), FINGERS[finger]);
      joints.add(knuckle);
      joints.add(bone(knuckle, Vec3.FORWARD.times(FINGERS[finger]), FINGERS[finger]));
    }
    thumb = bone(node, new Vec3(0.024, 0.032, 0.045), 0.062);
    node.setShadowMode(RenderQueue.ShadowMode.Receive);
    hide();
    space.attachChild(node);
  }

  public void hide() {
    node.setCullHint(Spatial.CullHint.Always);
  }

  /** {@code paint} is the colour on the brush that it holds, which its cuff takes. */
  public void show(
      Pose pose, boolean trigger, boolean grip, @Nullable Colour paint, double seconds) {
    double most = seconds / CURL_SECONDS;
    pulled += Numbers.clamp((trigger ? 1 : 0) - pulled, -most, most);
    gripped += Numbers.clamp((grip ? 1 : 0) - gripped, -most, most);
    for (int i = 0; i < joints.size(); i++) {
      joints
          .get(i)
          .setLocalRotation(
              Jme.rotation(
                  Quat.around(
                      Vec3.UP, side * (OPEN + (CLOSED - OPEN) * (i < 2 ? pulled : gripped)))));
    }
    thumb.setLocalRotation(
        Jme.rotation(Quat.ofDegrees(new Vec3(38 - 26 * gripped, side * (22 + 22 * gripped), 0))));
    cuff.setVector3("Colour", Jme.vector(requireNonNullElse(paint, CUFF).linear()));
    space.put(node, pose);
    node.setCullHint(Spatial.CullHint.Inherit);
  }

  /** It shows only through what hides it, so that a hand in a table is not lost. */
  private static Material ghost(Materials materials) {
    Material ghost = materials.create("Veil");
    ghost.setVector4("Tint", new Vector4f(GHOST, GHOST, GHOST, GHOST));
    ghost.setFloat("Opening", (float) Math.PI);
    RenderState state = ghost.getAdditionalRenderState();
    state.setDepthTest(true);
    state.setDepthFunc(RenderState.TestFunction.Greater);
    state.setFaceCullMode(RenderState.FaceCullMode.Back);
    return ghost;
  }

  private Node bone(Node parent, Vec3 joint, double length) {
    Node bone = new Node("finger");
    bone.setLocalTranslation(Jme.vector(joint.withAxis(0, side * joint.x())));
    lump(bone, cloth, Vec3.FORWARD.times(length / 2), new Vec3(0.01, 0.01, length / 2 + 0.007));
    parent.attachChild(bone);
    return bone;
  }

  private void lump(Node parent, Material material, Vec3 middle, Vec3 half) {
    Geometry lump = Lumps.of(middle.withAxis(0, side * middle.x()), half);
    lump.setMaterial(material);
    parent.attachChild(lump);
  }
}
