#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Texture;

in vec2 uv;

void main() {
#if defined(TEXTURE) && defined(CUT_OUT)
    if (texture(m_Texture, uv).a < 0.5) discard;
#endif
    gl_FragColor = vec4(1.0);
}
