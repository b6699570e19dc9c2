"""Providers with an OpenAI-compatible endpoint."""

from staffroom_cloud.kit.schemas import Out

SAMPLE = "sample"


class Provider(Out):
    id: str
    name: str
    base_url: str | None
    key_variable: str | None
    """Where its own tools look for the key. None if it needs no key."""


PROVIDERS = {
    provider: Provider(id=provider, name=name, base_url=base_url, key_variable=key_variable)
    for provider, name, base_url, key_variable in (
        ("openai", "OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY"),
        ("anthropic", "Anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
        ("gemini", "Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
        ("deepseek", "DeepSeek", "https://api.deepseek.com/v1", "DEEPSEEK_API_KEY"),
        ("qwen", "Qwen", "https://dashscope.aliyuncs.com/compatible-mode/v1", "DASHSCOPE_API_KEY"),
        ("kimi", "Kimi", "https://api.moonshot.cn/v1", "MOONSHOT_API_KEY"),
        ("zhipu", "Zhipu", "https://open.bigmodel.cn/api/paas/v4", "ZHIPUAI_API_KEY"),
        ("openrouter", "OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
        ("ollama", "Ollama", "http://127.0.0.1:11434/v1", None),
        ("lmstudio", "LM Studio", "http://127.0.0.1:1234/v1", None),
        ("llamacpp", "llama.cpp", "http://127.0.0.1:8080/v1", None),
        ("custom", "OpenAI-compatible", None, None),
    )
}
