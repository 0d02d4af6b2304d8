package dev.deckle.runtime.present.screen;

import static java.util.Objects.requireNonNull;

import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Sign;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Hangs the screens that objects carry in the world. */
public final class Signs {
  /** In its own widths: from further away nobody could tell that a sign is out of date. */
  private static final double LEGIBLE = 60;

  private record Hung(Geometry quad, Sheet sheet) {}

  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Entity, Hung> hung = new HashMap<>();

  public Signs(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
  }

  /** {@code share} is how far the clock is between the last two ticks. */
  public void show(Renderer renderer, Game game, Supplies supplies, double share, Vec3 viewer) {
    Set<Entity> gone = new HashSet<>(hung.keySet());
    for (Sign sign : Sign.allIn(game.world())) {
      boolean fresh = !gone.remove(sign.carrier());
      Hung each = hung.computeIfAbsent(sign.carrier(), none -> hang());
      Signboard.Face face = sign.faceAt(share);
      if (fresh || viewer.distance(face.middle().position()) < LEGIBLE * face.width()) {
        each.sheet.show(
            renderer,
            List.of(game.screens().shown(sign, game.texts())),
            supplies,
            Signboard.pixelsAcross(sign.screen()),
            Signboard.pixelsDown(sign.screen()));
      }
      each.quad.getMaterial().setTexture("Texture", each.sheet.texture());
      each.quad.getMaterial().setFloat("Glow", (float) sign.board().glow());
      root.put(each.quad, new Pose(face.at(0, 1), face.middle().rotation()));
      each.quad.setLocalScale((float) face.width(), (float) face.height(), 1);
    }
    for (Entity entity : gone) {
      Hung old = requireNonNull(hung.remove(entity));
      old.quad.removeFromParent();
      old.sheet.dispose(renderer);
    }
  }

  /** A sign as it was last drawn. */
  public Optional<ScreenPicture> pictureOf(Sign sign) {
    return Optional.ofNullable(hung.get(sign.carrier())).map(each -> each.sheet.picture());
  }

  private Hung hang() {
    Sheet sheet = new Sheet();
    sheet.texture().setMinFilter(com.jme3.texture.Texture.MinFilter.Trilinear);
    com.jme3.material.Material material = materials.create("Surface");
    material.setVector3("Colour", Vector3f.UNIT_XYZ.clone());
    material.setBoolean("Sign", true);
    RenderState state = material.getAdditionalRenderState();
    state.setBlendMode(RenderState.BlendMode.PremultAlpha);
    state.setFaceCullMode(RenderState.FaceCullMode.Back);
    state.setDepthWrite(false);
    // It may lie exactly on its object's surface.
    state.setPolyOffset(-2, -8);
    Geometry quad = new Geometry("sign", new Quad(1, 1, true));
    quad.setMaterial(material);
    quad.setQueueBucket(RenderQueue.Bucket.Transparent);
    root.attachChild(quad);
    return new Hung(quad, sheet);
  }
}
