package llmtest

import "fmt"

// Ending is how a stream ends.
type Ending int

const (
	Finished Ending = iota
	OutOfTokens
	Refusal
	// ErrorEvent follows a status of 200.
	ErrorEvent
	// NoReason just stops.
	NoReason
	Garbled
)

// wire holds a protocol's events. reasoning and piece each take a JSON string.
type wire struct {
	opening, reasoning, piece string
	endings                   map[Ending]string
}

var wires = map[string]wire{
	"/v1/chat/completions": {
		opening:   chunk(`{"role":"assistant","content":null}`, "null"),
		reasoning: chunk(`{"reasoning_content":%s}`, "null"),
		piece:     chunk(`{"content":%s}`, "null"),
		endings: map[Ending]string{
			Finished:    finish("stop"),
			OutOfTokens: finish("length"),
			Refusal:     finish("content_filter"),
			ErrorEvent:  `data: {"error":{"code":500,"message":"it broke","type":"server_error"}}` + "\n\n",
			NoReason:    "data: [DONE]\n\n",
			Garbled:     "data: {\"choices\":[\n\n",
		},
	},
	"/v1/messages": {
		opening: event("message_start", `"message":{"id":"m","type":"message","role":"assistant","content":[],"usage":{"input_tokens":100,"cache_read_input_tokens":900,"output_tokens":1}}`) +
			"event: ping\ndata: {\"type\":\"ping\"}\n\n" + event("content_block_start", `"index":0,"content_block":{"type":"text","text":""}`),
		reasoning: event("content_block_delta", `"index":0,"delta":{"type":"thinking_delta","thinking":%s}`),
		piece:     event("content_block_delta", `"index":0,"delta":{"type":"text_delta","text":%s}`),
		endings: map[Ending]string{
			Finished:    stop("end_turn"),
			OutOfTokens: stop("max_tokens"),
			Refusal:     stop("refusal"),
			ErrorEvent:  event("error", `"error":{"type":"api_error","message":"it broke"}`),
			Garbled:     "event: message_delta\ndata: {\"delta\":[\n\n",
		},
	},
}

func chunk(delta, reason string) string {
	return fmt.Sprintf(`data: {"object":"chat.completion.chunk","choices":[{"index":0,"delta":%s,"finish_reason":%s}]}`+"\n\n", delta, reason)
}

func finish(reason string) string {
	return chunk("{}", `"`+reason+`"`) + `data: {"choices":[],"usage":{"prompt_tokens":1000,"completion_tokens":20}}` + "\n\ndata: [DONE]\n\n"
}

func event(name, fields string) string {
	return fmt.Sprintf("event: %s\ndata: {\"type\":%[1]q,%s}\n\n", name, fields)
}

func stop(reason string) string {
	return event("content_block_stop", `"index":0`) + event("message_delta", `"delta":{"stop_reason":"`+reason+`"},"usage":{"output_tokens":20}`) +
		"event: message_stop\ndata: {\"type\":\"message_stop\"}\n\n"
}
