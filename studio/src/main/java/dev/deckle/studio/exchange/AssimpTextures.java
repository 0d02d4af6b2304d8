package dev.deckle.studio.exchange;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.material.TextureUse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.Assimp;

/** Lists {@link UnwrittenTextures}, in the child that has Assimp. */
final class AssimpTextures {
  private static final SortedMap<String, Integer> KINDS =
      new TreeMap<>(
          Map.of(
              "bump",
              Assimp.aiTextureType_HEIGHT,
              "displacement",
              Assimp.aiTextureType_DISPLACEMENT,
              "opacity",
              Assimp.aiTextureType_OPACITY,
              "specular",
              Assimp.aiTextureType_SPECULAR,
              "shininess",
              Assimp.aiTextureType_SHININESS,
              "ambient",
              Assimp.aiTextureType_AMBIENT,
              "reflection",
              Assimp.aiTextureType_REFLECTION,
              TextureUse.OCCLUSION.word(),
              Assimp.aiTextureType_AMBIENT_OCCLUSION,
              TextureUse.NORMAL.word(),
              Assimp.aiTextureType_NORMAL_CAMERA,
              TextureUse.GLOW.word(),
              Assimp.aiTextureType_EMISSION_COLOR));

  private AssimpTextures() {}

  /**
   * A line for each: its material's number, its name and its address. Those of a model that has
   * pictures inside it name no file, and are left.
   */
  static void list(AIScene scene, Path model) throws IOException {
    List<String> lines = new ArrayList<>();
    AIString address = AIString.create();
    for (int i = 0; i < scene.mNumMaterials() && scene.mNumTextures() == 0; i++) {
      AIMaterial material = AIMaterial.create(requireNonNull(scene.mMaterials()).get(i));
      for (Map.Entry<String, Integer> kind : KINDS.entrySet()) {
        if (Assimp.aiGetMaterialString(
                material, Assimp._AI_MATKEY_TEXTURE_BASE, kind.getValue(), 0, address)
            == Assimp.aiReturn_SUCCESS) {
          lines.add(i + "\t" + kind.getKey() + "\t" + address.dataString().replaceAll("\\R", " "));
        }
      }
    }
    Files.write(UnwrittenTextures.listOf(model), lines);
  }
}
