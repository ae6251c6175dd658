package turn

import "github.com/segmentio/encoding/json"

// fromJSON reads what encoding/json wrote, several times as fast: a chat page holds twenty replies.
func fromJSON[Value any](stored string, into *Value) error {
	return json.Unmarshal([]byte(stored), into)
}
