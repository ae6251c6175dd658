package turn

// EndSession is for a session that is being deleted. If it is the latest, the next
// message begins another and answers nothing. It reports whether it was.
func (s *Scene) EndSession(id int64) (latest bool, err error) {
	states, err := loadStates(s.Data)
	if err != nil {
		return false, err
	}
	conversation := conversationSlot.Of(&Turn{states: states})
	if conversation.SessionID != id {
		return false, nil
	}
	conversation.SessionID, conversation.SaidGoodbye, conversation.LastAt = 0, true, s.Now.Add(-replyWaits)
	return true, states.save(s.Data)
}
