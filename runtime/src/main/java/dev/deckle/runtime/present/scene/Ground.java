package dev.deckle.runtime.present.scene;

import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.LandMaterial;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.LandChunk;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the chunks of the level's land. */
final class Ground {
  private final DrawnSpace root;
  private final LandMaterial cover;
  private List<ChunkMesh> slots = List.of();
  private @Nullable Chunking chunking;

  Ground(DrawnSpace root, Materials materials, Wardrobe wardrobe) {
    this.root = root;
    cover = new LandMaterial(materials, wardrobe);
  }

  void dress(Wardrobe newer) {
    cover.dress(newer);
  }

  void show(Expanse expanse, Vec3 viewer, Quality quality) {
    List<LandChunk> chunks = expanse.chunks();
    Chunking wanted = chunks.isEmpty() ? null : chunks.get(0).chunking();
    if (!Objects.equals(wanted, chunking)) {
      chunking = wanted;
      slots.forEach(Spatial::removeFromParent);
      slots = wanted == null ? List.of() : slotsFor(chunks, wanted);
    }
    if (wanted == null) {
      return;
    }
    LandEnds ends = LandEnds.of(expanse, wanted);
    cover.show(expanse.land().orElseThrow().terrain().bands(), quality);
    cover.material().setVector4("Ends", ends.packed(root.origin().z()));
    double half = wanted.depth() / 2;
    for (int i = 0; i < slots.size(); i++) {
      ChunkMesh slot = slots.get(i);
      Vec3 middle = expanse.origin().plus(chunks.get(i).middle());
      slot.show(chunks.get(i), Math.abs(middle.z() - viewer.z()) - half);
      slot.setLocalTranslation(root.drawn(middle));
      slot.setCullHint(
          ends.isGone(middle.z() - half, middle.z() + half)
              ? Spatial.CullHint.Always
              : Spatial.CullHint.Inherit);
      slot.setFading(!ends.isWhole(middle.z() - half, middle.z() + half));
    }
  }

  private List<ChunkMesh> slotsFor(List<LandChunk> chunks, Chunking sizes) {
    VertexBuffer[] triangles = ChunkMesh.trianglesOf(sizes);
    List<ChunkMesh> made = chunks.stream().map(chunk -> new ChunkMesh(chunk, triangles)).toList();
    for (ChunkMesh slot : made) {
      slot.setMaterial(cover.material());
      root.attachChild(slot);
    }
    return made;
  }
}
