#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

uniform vec4 m_Trains[3];

in vec3 inPosition;

out vec3 position;

void main() {
    vec4 world = toWorld(inPosition);
    for (int i = 0; i < 3; i++) {
        float rise = m_Trains[i].w;
#ifdef ENDLESS
        // A wave is only shaded where there are too few points to shape it.
        rise *= 1.0 - smoothstep(10.0, 22.0, length(inPosition) * length(m_Trains[i].xy));
#endif
        world.y += rise * sin(dot(m_Trains[i].xy, world.xz) + m_Trains[i].z);
    }
    position = world.xyz;
    gl_Position = toClip(world);
}
