#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"
#import "deckle/materials/Pattern.glsllib"

uniform vec4 m_Sizes;

in vec3 inPosition;
in vec3 inNormal;

out vec3 position;
out vec3 normal;
out float height;
out vec3 inSand;
out vec3 inGrass;
out vec3 inRock;
out vec3 inPatches;

// Turned off the axes, so that the noise does not come round again down the land.
const mat3 ASKEW = mat3(0.3821, 0.4657, -0.7982, -0.7731, 0.6343, 0.0, 0.5063, 0.6171, 0.6024);

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    normal = inNormal;
    height = inPosition.y;
    inSand = patternAt(position, vec3(1.0 / m_Sizes.x), 256.0);
    inGrass = patternAt(position, vec3(1.0 / m_Sizes.y), 256.0);
    inRock = patternAt(position, vec3(1.0 / m_Sizes.z), 256.0);
    inPatches = patternAt(position, ASKEW / m_Sizes.w, 32.0);
    gl_Position = toClip(world);
}
